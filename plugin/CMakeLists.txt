# The C header alone: all that a host may see.
add_library(troupe_header INTERFACE)
target_include_directories(
  troupe_header INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                          $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

file(GLOB sources CONFIGURE_DEPENDS *.cpp inspect/*.cpp)
add_library(troupe_plugin OBJECT ${sources})
troupe_compile_by_folder(troupe_plugin)
target_link_libraries(troupe_plugin PUBLIC troupe_header troupe_scene_io nlohmann_json::nlohmann_json)
# Debian's spdlog targets link the shared fmt, so only the headers are taken. Thread-local objects
# would keep the library in memory after dlclose, and the default logger crashes hosts at exit.
target_include_directories(
  troupe_plugin SYSTEM PRIVATE $<TARGET_PROPERTY:spdlog::spdlog,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(
  troupe_plugin PRIVATE SPDLOG_FMT_EXTERNAL SPDLOG_NO_TLS SPDLOG_NO_THREAD_ID
                        SPDLOG_DISABLE_DEFAULT_LOGGER TROUPE_VERSION="${PROJECT_VERSION}")

add_library(troupe SHARED)
target_link_libraries(troupe PRIVATE troupe_plugin PUBLIC troupe_header)
troupe_link_loadable(troupe)

add_subdirectory(idtech3)
