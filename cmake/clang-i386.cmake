# The toolchain for fuzzing with 32 bits: Clang, with the libraries of the usual cross compiler.
include(${CMAKE_CURRENT_LIST_DIR}/linux-i386.cmake)
unset(CMAKE_C_COMPILER)
unset(CMAKE_CXX_COMPILER)
include(${CMAKE_CURRENT_LIST_DIR}/clang.cmake)
set(CMAKE_C_COMPILER_TARGET i686-linux-gnu)
set(CMAKE_CXX_COMPILER_TARGET i686-linux-gnu)
