# The archive for game servers: the component `server`, and in `archive` what only it has. It leaves
# out the stub and the library, which need libraries that a server may lack.

if(WIN32)
  set(platform windows-x86)
  set(line_ends CRLF)
  list(APPEND CPACK_GENERATOR ZIP)
else()
  set(platform linux-${TROUPE_MODULE_ARCHITECTURE})
  set(line_ends LF)
  list(APPEND CPACK_GENERATOR TGZ)
endif()
set(CPACK_PACKAGE_FILE_NAME troupe-${PROJECT_VERSION}-${platform})
set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL server archive)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY ON)

# Puts a copy of a game's module, without its symbols, in the archive: under another name, or
# inside a .pk3.
function(troupe_archive_copy game name)
  set(folder ${PROJECT_BINARY_DIR}/archive)
  set(copy $<TARGET_FILE_NAME:troupe_${game}>)
  if(name MATCHES "\\.pk3$")
    set(finish tar cf ${name} --format=zip ${copy})
  else()
    set(finish rename ${copy} ${name})
  endif()
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(
    OUTPUT ${folder}/${name}
    COMMAND ${CMAKE_STRIP} -o ${copy} $<TARGET_FILE:troupe_${game}>
    COMMAND ${CMAKE_COMMAND} -E ${finish}
    WORKING_DIRECTORY ${folder}
    DEPENDS troupe_${game})
  add_custom_target(troupe_archive_copy ALL DEPENDS ${folder}/${name})
  install(FILES ${folder}/${name} DESTINATION lib/troupe/${game} COMPONENT server)
endfunction()

set(academy jampgame${TROUPE_MODULE_ARCHITECTURE})
set(arena qagame${TROUPE_MODULE_ARCHITECTURE})
if(WIN32)
  # For engines that take a module from the last .pk3 before they look for a loose one.
  troupe_archive_copy(jedi-academy zzz_troupe.pk3)
elseif(platform STREQUAL linux-i386)
  # Only old builds of ioquake3 say i386.
  set(arena qagamex86)
  troupe_archive_copy(quake3 ${arena}.so)
endif()

set(so ${CMAKE_SHARED_MODULE_SUFFIX})
set(text "")
foreach(part ${CMAKE_CURRENT_LIST_DIR}/steps.txt ${CMAKE_CURRENT_LIST_DIR}/${TROUPE_SYSTEM}.txt)
  file(READ ${part} words)
  string(APPEND text "${words}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${part})
endforeach()
file(CONFIGURE OUTPUT INSTALL.txt CONTENT "${text}" @ONLY NEWLINE_STYLE ${line_ends})
install(FILES ${PROJECT_BINARY_DIR}/INSTALL.txt DESTINATION . COMPONENT archive EXCLUDE_FROM_ALL)

# The terms of all that is compiled into the modules.
function(troupe_install_copyright library file)
  file(REAL_PATH ${file} file)
  install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/troupe/copyright
          RENAME ${library}.txt COMPONENT server)
endfunction()

foreach(package IN LISTS TROUPE_LINKED_PACKAGES)
  troupe_install_copyright(${package} ${TROUPE_LIBRARY_SOURCES}/${package}/debian/copyright)
endforeach()
file(GLOB boost /usr/share/doc/libboost1.*[0-9]-dev/copyright)
list(GET boost -1 boost)
troupe_install_copyright(boost ${boost})
troupe_install_copyright(fmt /usr/share/doc/libfmt-dev/copyright)
troupe_install_copyright(spdlog /usr/share/doc/libspdlog-dev/copyright)
troupe_install_copyright(nlohmann-json /usr/share/doc/nlohmann-json3-dev/copyright)
troupe_install_copyright(gcc /usr/share/doc/libstdc++6/copyright)
if(WIN32)
  troupe_install_copyright(mingw-w64 /usr/share/doc/mingw-w64-common/copyright)
endif()
