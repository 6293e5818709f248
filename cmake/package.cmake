# The Debian package, and an archive for servers without root: `cmake --build build --target package`.

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME troupe)
set(CPACK_PACKAGE_CONTACT "The Troupe project")
set(CPACK_PACKAGE_DESCRIPTION
    "A plugin with which a game server's admins record routes and stage NPCs.
This package holds the modules for OpenArena and Jedi Academy servers with
their installer, the library and its C header, a stub server for rehearsals,
example scenes and the manual.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# Depends is read off the binaries.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS openarena-server)

# The archive leaves out the stub and the library, which need libraries that a server may lack.
if(TROUPE_SHIM)
  list(APPEND CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME troupe-${PROJECT_VERSION}-linux-x86_64)
  set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
  set(CPACK_COMPONENTS_ALL server recast)
  set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
  set(CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY ON)
endif()

include(CPack)
