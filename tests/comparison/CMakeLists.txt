add_library(troupe-tap MODULE tap.cpp)
target_link_libraries(troupe-tap PRIVATE troupe_header ${CMAKE_DL_LIBS})

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
add_test(
  NAME comparison
  COMMAND Python3::Interpreter -B -m unittest --verbose
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(comparison PROPERTIES ENVIRONMENT TROUPE_BUILD=${PROJECT_BINARY_DIR})
