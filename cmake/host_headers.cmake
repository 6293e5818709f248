# Gives a cross build the header-only libraries of the machine that builds, by their usual targets.
# They are linked into a folder of their own, since /usr/include also has that machine's C library.

set(host_headers ${PROJECT_BINARY_DIR}/host-headers)
file(MAKE_DIRECTORY ${host_headers})
foreach(library boost CLI fmt nlohmann spdlog)
  file(CREATE_LINK /usr/include/${library} ${host_headers}/${library} SYMBOLIC)
endforeach()

foreach(target Boost::headers CLI11::CLI11 fmt::fmt fmt::fmt-header-only
               nlohmann_json::nlohmann_json spdlog::spdlog)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${host_headers})
endforeach()
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY=1)
pkg_check_modules(fmt REQUIRED fmt)
