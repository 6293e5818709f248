cmake_minimum_required(VERSION 3.25)
project(
  Troupe
  VERSION 1.0.0
  DESCRIPTION "Direct NPCs from a game server's chat"
  LANGUAGES C CXX)

option(TROUPE_TESTS "Build the tests" OFF)
option(TROUPE_BENCHMARKS "Build the benchmarks" OFF)
option(TROUPE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

include(GNUInstallDirs)
include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(routes)
add_subdirectory(commands)
add_subdirectory(scene_io)
add_subdirectory(plugin)
add_subdirectory(server_stub)
