# The rest of the stub: the prompt, the network and the page.
find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

# The page is built in, so that an installed stub has no files to find.
file(GLOB_RECURSE page CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/web/page ../web/page/*)
list(REMOVE_ITEM page types.d.ts)
foreach(path IN LISTS page)
  file(READ ../web/page/${path} text)
  string(APPEND page_files "    if (path == \"${path}\") return R\"page(${text})page\";\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../web/page/${path})
endforeach()
configure_file(web/page_files.cpp.in page_files.cpp @ONLY)

file(GLOB rest CONFIGURE_DEPENDS io/*.cpp network/*.cpp run/*.cpp web/*.cpp)
list(REMOVE_ITEM rest ${portable})
target_sources(troupe_stub PRIVATE ${rest} ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
troupe_precompile(troupe_stub filesystem fmt/core.h)
target_link_libraries(troupe_stub PRIVATE fmt::fmt PkgConfig::libedit Threads::Threads)

# Nothing links it here. This is for the linters, which read the native build's commands.
add_library(troupe_script_only OBJECT EXCLUDE_FROM_ALL script_only/program.cpp)
target_link_libraries(troupe_script_only PRIVATE troupe_stub)
