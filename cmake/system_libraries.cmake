# The system's shared libraries, for a build that runs where it was made.

# Lua's C++ build, whose errors unwind the stack as exceptions do.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4-c++)
add_library(Troupe::lua ALIAS PkgConfig::lua)

# Debian has no package file for Recast, and libzip's calls for programs that are not installed.
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)
add_library(Troupe::recast INTERFACE IMPORTED)
target_include_directories(Troupe::recast INTERFACE ${RECAST_INCLUDE_DIR})
target_link_libraries(Troupe::recast INTERFACE ${RECAST_LIBRARY} ${DETOUR_LIBRARY})

pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
add_library(Troupe::zip ALIAS PkgConfig::libzip)
