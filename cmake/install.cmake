# What `cmake --install` puts in place. The installed tree can be moved as a whole.

include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Troupe)
set_target_properties(troupe_header PROPERTIES EXPORT_NAME header)

install(TARGETS troupe troupe_header EXPORT TroupeTargets)
install(TARGETS troupe-stub)
install(DIRECTORY plugin/include/troupe TYPE INCLUDE)

# The imported targets need no other package, so their file is the whole package file.
install(
  EXPORT TroupeTargets
  NAMESPACE Troupe::
  FILE TroupeConfig.cmake
  DESTINATION ${package_folder})
write_basic_package_version_file(TroupeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/TroupeConfigVersion.cmake DESTINATION ${package_folder})

install(
  DIRECTORY examples/host
  DESTINATION ${CMAKE_INSTALL_DATADIR}/troupe/examples
  PATTERN ".*" EXCLUDE)

# The component `server` is what a game server needs. Its shims depend on the C library alone.
if(TROUPE_SHIM)
  install(PROGRAMS scripts/troupe-install TYPE BIN COMPONENT server)
  # troupe-install knows this place, relative to its own.
  cmake_path(GET CMAKE_INSTALL_BINDIR PARENT_PATH shim_folder)
  cmake_path(APPEND shim_folder lib/troupe)
  foreach(game IN LISTS TROUPE_GAMES)
    install(TARGETS troupe_${game} DESTINATION ${shim_folder}/${game} COMPONENT server)
  endforeach()
  install(TARGETS troupe_navigator DESTINATION ${shim_folder}/troupe-navigation COMPONENT server)

  # Only the archive has the component `recast`: a server without root cannot install libraries.
  foreach(library ${RECAST_LIBRARY} ${DETOUR_LIBRARY})
    file(REAL_PATH ${library} file)
    if(file MATCHES "[^/]+\\.so(\\.[0-9]+)?")
      install(FILES ${file} DESTINATION ${shim_folder}/troupe-navigation RENAME ${CMAKE_MATCH_0}
              COMPONENT recast EXCLUDE_FROM_ALL)
    endif()
  endforeach()
  install(FILES /usr/share/doc/librecast-dev/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/troupe
          RENAME recast-copyright COMPONENT recast EXCLUDE_FROM_ALL OPTIONAL)
endif()
install(DIRECTORY examples/scenes DESTINATION ${CMAKE_INSTALL_DATADIR}/troupe/examples
        COMPONENT server)
install(DIRECTORY examples/habits routines/base
        DESTINATION ${CMAKE_INSTALL_DATADIR}/troupe/examples COMPONENT server)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/troupe COMPONENT server)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/troupe COMPONENT server)
