find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

if(CMAKE_CROSSCOMPILING)
  # The main ones, for time's sake.
  set(files actors console maps movement ranks routes routines scenes slots)
  list(TRANSFORM files REPLACE ".+" "test_\\0.py")
else()
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
  add_library(troupe-stopwatch MODULE bench/stopwatch.c)
  target_link_libraries(troupe-stopwatch PRIVATE ${CMAKE_DL_LIBS})
  set_target_properties(troupe-stopwatch PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

set(environment TROUPE_SHIM=$<TARGET_FILE:troupe_quake3>
                TROUPE_PLATFORM=linux-${TROUPE_MODULE_ARCHITECTURE})
foreach(file IN LISTS files)
  cmake_path(GET file STEM stem)
  add_test(
    NAME openarena/${stem}
    COMMAND Python3::Interpreter -B -m unittest --verbose ${stem}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(openarena/${stem} PROPERTIES TIMEOUT 900 ENVIRONMENT "${environment}"
                                                    FAIL_REGULAR_EXPRESSION "Ran 0 tests")
endforeach()
