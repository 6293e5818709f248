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

add_library(troupe_web STATIC EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
target_link_libraries(troupe_web PUBLIC troupe_navigation Boost::headers Threads::Threads fmt::fmt
                                        nlohmann_json::nlohmann_json)

# A host compiles these in the same unit as its own loop, so that Asio is compiled once.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(troupe_web INTERFACE ${sources})
