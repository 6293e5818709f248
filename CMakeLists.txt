cmake_minimum_required(VERSION 3.25)
project(
  Troupe
  VERSION 1.0.0
  DESCRIPTION "Direct NPCs from a game server's chat"
  LANGUAGES C CXX)

option(TROUPE_TESTS "Build the tests" OFF)
option(TROUPE_BENCHMARKS "Build the benchmarks, and the tests that count allocations" OFF)
option(TROUPE_INSTALL_TESTS "Test the scripts, the packages and the shim in the real game" OFF)
option(TROUPE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(TROUPE_FUZZ "Build with the coverage that guides libFuzzer" OFF)

include(GNUInstallDirs)
include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(routes)
add_subdirectory(routines)
add_subdirectory(commands)
add_subdirectory(scene_io)
add_subdirectory(navigation)
add_subdirectory(plugin)
add_subdirectory(server_stub)

# No frame runs through these, and they are most of the build.
foreach(target troupe_commands troupe_scene_io)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

include(cmake/shim.cmake)
include(cmake/install.cmake)
include(cmake/package.cmake)

enable_testing()
if(TROUPE_TESTS)
  add_subdirectory(tests)
endif()
if(TROUPE_TESTS OR TROUPE_FUZZ OR TROUPE_BENCHMARKS)
  add_subdirectory(tests/stress)
endif()
if(TROUPE_TESTS OR TROUPE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(TROUPE_BENCHMARKS)
  add_subdirectory(tests/bench)
endif()
if(TROUPE_INSTALL_TESTS)
  add_subdirectory(tests/install)
  add_subdirectory(tests/scripts)
  add_subdirectory(tests/web)
  if(TROUPE_SHIM)
    add_subdirectory(tests/idtech3/academy)
    add_subdirectory(tests/openarena)
    add_subdirectory(tests/openjk)
  endif()
endif()
