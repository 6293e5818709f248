# For the warnings and the linter. The suite compiles the probe for its server's platform.
add_library(troupe_probe OBJECT probe/probe.c probe/$<IF:$<PLATFORM_ID:Windows>,windows,posix>/system.c)
if(CMAKE_CROSSCOMPILING)
  return()
endif()

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
add_test(
  NAME openjk/needs-TROUPE_OPENJK_DIR
  COMMAND Python3::Interpreter -B -m unittest --verbose
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(
  openjk/needs-TROUPE_OPENJK_DIR
  PROPERTIES TIMEOUT 1800
             SKIP_REGULAR_EXPRESSION "The Jedi Academy suite was not run"
             FAIL_REGULAR_EXPRESSION "Ran 0 tests"
             ENVIRONMENT "TROUPE_BUILD=${PROJECT_BINARY_DIR}")
