set(stub TROUPE_STUB=$<TARGET_FILE:troupe-stub>)

file(GLOB files CONFIGURE_DEPENDS *.test.js)
foreach(file IN LISTS files)
  cmake_path(GET file STEM stem)
  add_test(NAME web/${stem} COMMAND node --test ${file})
  set_tests_properties(web/${stem} PROPERTIES ENVIRONMENT ${stub})
endforeach()

if(TROUPE_SHIM)
  find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
  add_test(
    NAME web/real_server
    COMMAND ${CMAKE_COMMAND} -E env ${stub} PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/openarena
            TROUPE_SHIM=$<TARGET_FILE:troupe_quake3> ${Python3_EXECUTABLE} -B -m unittest
            test_real_server
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endif()
