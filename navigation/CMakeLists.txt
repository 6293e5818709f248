# Debian has no package file for Recast, and libzip's calls for programs that are not installed.
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

troupe_add_part(troupe_navigation filesystem)
target_include_directories(troupe_navigation SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
target_link_libraries(troupe_navigation PRIVATE ${RECAST_LIBRARY} ${DETOUR_LIBRARY} PkgConfig::libzip
                                                Boost::headers)

# What a game's shim loads. The packages put Recast's libraries beside it.
add_library(troupe_navigator MODULE navigator/module.cpp)
target_link_libraries(troupe_navigator PRIVATE troupe_navigation)
target_link_options(troupe_navigator PRIVATE LINKER:--as-needed
                    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/navigator/exports.map)
set_target_properties(
  troupe_navigator
  PROPERTIES PREFIX ""
             OUTPUT_NAME navigator
             LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/troupe-navigation
             BUILD_WITH_INSTALL_RPATH ON
             INSTALL_RPATH $ORIGIN)
