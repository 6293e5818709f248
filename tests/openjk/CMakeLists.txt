find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

add_library(troupe_probe MODULE probe.c)
target_link_libraries(troupe_probe PRIVATE ${CMAKE_DL_LIBS})
target_link_options(troupe_probe PRIVATE LINKER:-z,nodelete)
set_target_properties(troupe_probe PROPERTIES PREFIX "" OUTPUT_NAME probe)

add_test(
  NAME openjk/needs-TROUPE_OPENJK_DIR
  COMMAND Python3::Interpreter -B -m unittest --verbose
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(
  openjk/needs-TROUPE_OPENJK_DIR
  PROPERTIES TIMEOUT 900
             SKIP_REGULAR_EXPRESSION "The Jedi Academy suite was not run"
             FAIL_REGULAR_EXPRESSION "Ran 0 tests"
             ENVIRONMENT "TROUPE_BUILD=${PROJECT_BINARY_DIR}")
