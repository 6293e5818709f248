# What `scripts/package` has CPack make: an archive for each platform, and the Debian package.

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

if(NOT CMAKE_CROSSCOMPILING)
  set(CPACK_GENERATOR DEB)
endif()
if(TROUPE_SHIM AND TROUPE_SELF_CONTAINED)
  include(${CMAKE_CURRENT_LIST_DIR}/archive/archive.cmake)
endif()

include(CPack)
