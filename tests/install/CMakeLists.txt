# Troupe as its users get it. Each script works in a temporary folder outside the checkout.

function(troupe_add_install_test name script)
  add_test(NAME "install: ${name}" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
endfunction()

troupe_add_install_test("cmake --install" from_build.sh ${PROJECT_BINARY_DIR} ${TROUPE_SHIM})
troupe_add_install_test("the Debian package" from_package.sh ${PROJECT_BINARY_DIR} ${TROUPE_SHIM})
troupe_add_install_test("a clone, set up by scripts/demo" from_clone.sh ${TROUPE_SHIM})
# It compiles everything when the compiler cache is cold.
set_tests_properties("install: a clone, set up by scripts/demo" PROPERTIES TIMEOUT 1800)

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
add_test(
  NAME "install: the manual's shape"
  COMMAND Python3::Interpreter -B -m unittest test_manual
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

if(TROUPE_SHIM)
  add_subdirectory(archive)
  troupe_add_install_test("troupe-install" installer.sh ${PROJECT_BINARY_DIR})
  troupe_add_install_test("a home that is the base, and a mod" layouts.sh ${PROJECT_BINARY_DIR})

  add_test(
    NAME "install: the examples, in the real game"
    COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/openarena
            TROUPE_SHIM=$<TARGET_FILE:troupe_quake3> ${Python3_EXECUTABLE} -B -m unittest
            test_examples
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  add_test(
    NAME "install: a whole evening"
    COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/openarena
            TROUPE_BUILD=${PROJECT_BINARY_DIR} ${Python3_EXECUTABLE} -B -m unittest test_evening
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties("install: a whole evening" PROPERTIES TIMEOUT 900)
endif()

# The tests above build the host as a user does. This gives it the project's warnings, and gives
# clang-tidy its compile command.
add_library(troupe_example_host OBJECT ${PROJECT_SOURCE_DIR}/examples/host/host.c)
target_link_libraries(troupe_example_host PRIVATE troupe_header)
set_target_properties(troupe_example_host PROPERTIES COMPILE_WARNING_AS_ERROR ON)
