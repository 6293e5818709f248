find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
foreach(file IN LISTS files)
  cmake_path(GET file STEM stem)
  add_test(
    NAME openarena/${stem}
    COMMAND Python3::Interpreter -B -m unittest --verbose ${stem}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(
    openarena/${stem} PROPERTIES TIMEOUT 900 FAIL_REGULAR_EXPRESSION "Ran 0 tests" ENVIRONMENT
                                 TROUPE_SHIM=$<TARGET_FILE:troupe_quake3>)
endforeach()
