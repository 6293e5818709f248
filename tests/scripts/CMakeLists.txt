# tidy.sh needs clang-tidy-16, which not every system that runs the tests has. .ci/run runs it.
foreach(script includes packages)
  add_test(NAME "scripts: ${script}" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh)
endforeach()

if(TROUPE_SHIM)
  add_test(NAME "scripts: demo" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/demo.sh ${PROJECT_BINARY_DIR})
endif()
