find_package(Threads REQUIRED)

# The page is built in, so that an installed host has no files to find.
file(GLOB_RECURSE page CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/page page/*)
list(REMOVE_ITEM page types.d.ts)
foreach(path IN LISTS page)
  file(READ page/${path} text)
  string(APPEND page_files "    if (path == \"${path}\") return R\"page(${text})page\";\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/${path})
endforeach()
configure_file(page_files.cpp.in page_files.cpp @ONLY)

troupe_add_part(troupe_web)
target_sources(troupe_web PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
target_link_libraries(
  troupe_web
  PUBLIC troupe_header troupe_navigation Boost::headers nlohmann_json::nlohmann_json
  PRIVATE Threads::Threads "$<$<PLATFORM_ID:Windows>:ws2_32;mswsock>")
# It mostly waits, and Beast is slow to optimize.
target_compile_options(troupe_web PRIVATE $<$<CONFIG:Release>:-O1>)
# Elsewhere that lets a server start again at once. On Windows it lets two share a port.
target_compile_definitions(troupe_web PUBLIC TROUPE_REUSES_PORTS=$<IF:$<PLATFORM_ID:Windows>,false,true>)
if(WIN32)
  target_compile_definitions(troupe_web PRIVATE _WIN32_WINNT=0x0600)
  target_compile_options(troupe_web PRIVATE -Wa,-mbig-obj)
endif()
