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
  DIRECTORY examples
  DESTINATION ${CMAKE_INSTALL_DATADIR}/troupe
  PATTERN ".*" EXCLUDE)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/troupe)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/troupe)
