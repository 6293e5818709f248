find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

add_library(troupe_fake_game MODULE fake_game.c)
set_target_properties(troupe_fake_game PROPERTIES C_VISIBILITY_PRESET default
                                                  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_test(
  NAME idtech3/academy
  COMMAND Python3::Interpreter -B -m unittest --verbose test_dialect
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(
  idtech3/academy
  PROPERTIES FAIL_REGULAR_EXPRESSION "Ran 0 tests" ENVIRONMENT
             "TROUPE_SHIM=$<TARGET_FILE:troupe_jedi-academy>;TROUPE_GAME=$<TARGET_FILE:troupe_fake_game>")
