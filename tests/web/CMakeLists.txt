set(environment TROUPE_STUB=$<TARGET_FILE:troupe-stub> TROUPE_SHIM=$<TARGET_FILE:troupe_quake3>
                TROUPE_PLATFORM=linux-${TROUPE_MODULE_ARCHITECTURE})

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.test.js)
if(CMAKE_CROSSCOMPILING)
  set(files admission.test.js)
elseif(NOT TROUPE_SHIM)
  list(REMOVE_ITEM files admission.test.js evening.test.js)
endif()
foreach(file IN LISTS files)
  cmake_path(GET file STEM stem)
  add_test(NAME web/${stem} COMMAND node --test ${CMAKE_CURRENT_SOURCE_DIR}/${file})
  set_tests_properties(web/${stem} PROPERTIES TIMEOUT 900 ENVIRONMENT "${environment}")
endforeach()

if(TROUPE_SHIM AND NOT CMAKE_CROSSCOMPILING)
  find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
  add_test(
    NAME web/real_server
    COMMAND ${CMAKE_COMMAND} -E env ${environment} PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/openarena
            ${Python3_EXECUTABLE} -B -m unittest test_real_server
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endif()
