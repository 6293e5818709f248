set(sources socket.cpp stages.cpp targets.cpp)

# libFuzzer is Clang's. With another compiler only the linter needs this.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  add_library(troupe_fuzz_targets OBJECT EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(troupe_fuzz_targets PRIVATE troupe_strict_host troupe_web)
  return()
endif()

add_executable(troupe-fuzz ${sources})
target_link_libraries(troupe-fuzz PRIVATE troupe_strict_host troupe_idtech3 troupe_navigation troupe_web)
target_link_options(troupe-fuzz PRIVATE -fsanitize=fuzzer)

file(GLOB corpora CONFIGURE_DEPENDS corpus/*)
foreach(corpus IN LISTS corpora)
  cmake_path(GET corpus FILENAME name)
  file(GLOB inputs CONFIGURE_DEPENDS ${corpus}/*)
  add_test(NAME "fuzz: ${name}" COMMAND troupe-fuzz --target=${name} ${inputs})
endforeach()
