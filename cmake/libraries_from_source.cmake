# Static libraries from Debian's source packages, for modules that need nothing installed. Debian
# has no such builds of them for any of the platforms.

set(TROUPE_LIBRARY_SOURCES ${PROJECT_SOURCE_DIR}/build/sources)
set(TROUPE_LINKED_PACKAGES lua5.4 recastnavigation libzip zlib)
execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/lib/library_sources.sh
                        ${TROUPE_LIBRARY_SOURCES} ${TROUPE_LINKED_PACKAGES} COMMAND_ERROR_IS_FATAL ANY)

block()
set(lua ${TROUPE_LIBRARY_SOURCES}/lua5.4/src)
file(GLOB sources ${lua}/*.c)
list(FILTER sources EXCLUDE REGEX "/(lua|luac|linit|ldblib|liolib|loadlib|loslib)\\.c$")
# As C++, so that its errors unwind the stack as exceptions do.
set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)
add_library(troupe_lua STATIC EXCLUDE_FROM_ALL ${sources})
# Debian's own build writes this header. It names a folder for Lua's modules, which habits lack.
file(CONFIGURE OUTPUT lua/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"\"\n")
target_include_directories(troupe_lua SYSTEM PUBLIC ${lua} ${PROJECT_BINARY_DIR}/lua)
# As Debian's library has it, so that a habit finds the same functions in every build.
target_compile_definitions(troupe_lua PRIVATE LUA_COMPAT_5_3)
add_library(Troupe::lua ALIAS troupe_lua)

set(recast ${TROUPE_LIBRARY_SOURCES}/recastnavigation)
file(GLOB sources ${recast}/Recast/Source/*.cpp ${recast}/Detour/Source/*.cpp)
add_library(troupe_recast STATIC EXCLUDE_FROM_ALL ${sources})
target_include_directories(troupe_recast SYSTEM PUBLIC ${recast}/Recast/Include
                                                       ${recast}/Detour/Include)
add_library(Troupe::recast ALIAS troupe_recast)

set(ZLIB_INCLUDE_DIR ${TROUPE_LIBRARY_SOURCES}/zlib)
set(ZLIB_LIBRARY troupe_zlib)
set(sources adler32.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
list(TRANSFORM sources PREPEND ${ZLIB_INCLUDE_DIR}/)
add_library(troupe_zlib STATIC EXCLUDE_FROM_ALL ${sources})
target_include_directories(troupe_zlib SYSTEM PUBLIC ${ZLIB_INCLUDE_DIR})
add_library(ZLIB::ZLIB INTERFACE IMPORTED GLOBAL)
target_link_libraries(ZLIB::ZLIB INTERFACE troupe_zlib)

# A .pk3 is neither encrypted nor packed with anything but zlib.
set(CMAKE_POLICY_DEFAULT_CMP0063 NEW)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
foreach(feature ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO
                ENABLE_BZIP2 ENABLE_LZMA BUILD_TOOLS BUILD_REGRESS BUILD_EXAMPLES BUILD_DOC
                BUILD_SHARED_LIBS LIBZIP_DO_INSTALL)
  set(${feature} OFF)
endforeach()
# It would call for glibc 2.36.
set(HAVE_ARC4RANDOM OFF)
# libzip warns of each feature that is off.
set(CMAKE_MESSAGE_LOG_LEVEL ERROR)
add_subdirectory(${TROUPE_LIBRARY_SOURCES}/libzip libzip EXCLUDE_FROM_ALL SYSTEM)
add_library(Troupe::zip ALIAS zip)

foreach(target troupe_lua troupe_recast troupe_zlib zip)
  target_compile_options(${target} PRIVATE -w -O2)
endforeach()
endblock()
