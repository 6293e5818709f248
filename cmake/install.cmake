# What `cmake --install` puts in place. The installed tree can be moved as a whole.

include(CMakePackageConfigHelpers)

# A cross build is for game servers only.
if(NOT CMAKE_CROSSCOMPILING)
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
endif()

# The component `server` is what a game server needs.
if(TROUPE_SHIM)
  # troupe-install knows this place, relative to its own.
  cmake_path(GET CMAKE_INSTALL_BINDIR PARENT_PATH shim_folder)
  cmake_path(APPEND shim_folder lib/troupe)
  foreach(game quake3 jedi-academy)
    install(TARGETS troupe_${game} DESTINATION ${shim_folder}/${game} COMPONENT server)
  endforeach()
  if(NOT WIN32)
    install(PROGRAMS scripts/troupe-install TYPE BIN COMPONENT server)
  endif()
endif()
install(DIRECTORY examples/scenes DESTINATION ${CMAKE_INSTALL_DATADIR}/troupe/examples
        COMPONENT server)
install(DIRECTORY examples/habits routines/base
        DESTINATION ${CMAKE_INSTALL_DATADIR}/troupe/examples COMPONENT server)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/troupe COMPONENT server)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/troupe COMPONENT server)
