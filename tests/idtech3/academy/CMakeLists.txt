add_library(fake_game MODULE fake_game.c)
add_library(newer_game MODULE newer_game.c)
set_target_properties(
  fake_game newer_game
  PROPERTIES PREFIX ""
             C_VISIBILITY_PRESET default
             LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# The fakes are written in Python, which loads the shim and so must have its word size.
if(CMAKE_SIZEOF_VOID_P EQUAL 4)
  enable_language(ASM)
  target_sources(fake_game PRIVATE old_caller.s)
  set(python ${PROJECT_SOURCE_DIR}/build/i386-root/python3)
else()
  find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
  set(python Python3::Interpreter)
endif()

add_test(
  NAME idtech3/academy
  COMMAND ${python} -B -m unittest --verbose
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(
  idtech3/academy
  PROPERTIES FAIL_REGULAR_EXPRESSION "Ran 0 tests" ENVIRONMENT
             "TROUPE_SHIM=$<TARGET_FILE:troupe_jedi-academy>;TROUPE_GAME=$<TARGET_FILE:fake_game>")
