# The toolchain for 32-bit Linux servers: Debian's g++-i686-linux-gnu.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR i686)
set(CMAKE_C_COMPILER i686-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER i686-linux-gnu-g++)

# x87 arithmetic rounds otherwise than x86-64's. With 32-bit offsets, `stat` and `readdir` fail on
# a large file system.
set(CMAKE_C_FLAGS_INIT "-msse2 -mfpmath=sse -D_FILE_OFFSET_BITS=64")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
