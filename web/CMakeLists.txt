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

# Built only for a host that links it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(troupe_web STATIC EXCLUDE_FROM_ALL ${sources})
troupe_compile_by_folder(troupe_web)
target_sources(troupe_web PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
target_compile_options(troupe_web PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(
  troupe_web
  PUBLIC troupe_navigation Boost::headers Threads::Threads
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
