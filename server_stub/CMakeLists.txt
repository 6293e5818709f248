find_package(Boost 1.81 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
# The page is built in, so that an installed stub has no files to find.
file(GLOB_RECURSE page CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/web/page web/page/*)
list(REMOVE_ITEM page types.d.ts)
foreach(path IN LISTS page)
  file(READ web/page/${path} text)
  string(APPEND page_files "    if (path == \"${path}\") return R\"page(${text})page\";\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS web/page/${path})
endforeach()
configure_file(web/page_files.cpp.in page_files.cpp @ONLY)

add_library(troupe_stub STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
target_include_directories(troupe_stub PUBLIC ${PROJECT_SOURCE_DIR})
troupe_precompile(troupe_stub filesystem fmt/core.h)
target_link_libraries(
  troupe_stub
  PUBLIC troupe_header troupe_navigation
  PRIVATE Boost::headers CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json PkgConfig::libedit
          Threads::Threads ${CMAKE_DL_LIBS})

# An installed stub finds the library relative to itself, so the installation can be moved.
file(RELATIVE_PATH library_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_source_files_properties(host/library.cpp PROPERTIES COMPILE_DEFINITIONS
                                                        TROUPE_LIBRARY_FOLDER="${library_folder}")
set_source_files_properties(options.cpp PROPERTIES COMPILE_DEFINITIONS
                                                   TROUPE_VERSION="${PROJECT_VERSION}")

add_executable(troupe-stub main.cpp)
target_link_libraries(troupe-stub PRIVATE troupe_stub)
