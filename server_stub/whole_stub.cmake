# The native stub.
find_package(CLI11 REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

target_link_libraries(troupe_stub PUBLIC fmt::fmt)
target_compile_options(troupe_stub PRIVATE $<$<CONFIG:Release>:-O2>)
# CLI11 is slow to optimize, and runs once.
set_property(SOURCE options.cpp PROPERTY COMPILE_OPTIONS -O0)

# The rest of the stub: the prompt, the network and the page. It mostly waits.
file(GLOB rest CONFIGURE_DEPENDS io/*.cpp live/*.cpp run/program.cpp)
target_sources(troupe-stub PRIVATE ${rest})
target_link_libraries(troupe-stub PRIVATE troupe_web PkgConfig::libedit)
target_compile_options(troupe-stub PRIVATE $<$<CONFIG:Release>:-O1>)

# Nothing links it here. This is for the linters, which read the native build's commands.
add_library(troupe_script_only OBJECT EXCLUDE_FROM_ALL script_only/program.cpp)
target_link_libraries(troupe_script_only PRIVATE troupe_stub)
