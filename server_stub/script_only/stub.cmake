# The stub of a cross build, which only tests use.
target_sources(troupe_stub PRIVATE script_only/program.cpp)
target_link_libraries(troupe_stub PRIVATE fmt::fmt-header-only)
target_link_options(troupe-stub PRIVATE $<IF:$<BOOL:${WIN32}>,-static,-static-libstdc++>)
target_compile_options(troupe_stub PRIVATE -O0)
# The macros of Windows' headers must reach no other file.
set_property(SOURCE system/${TROUPE_SYSTEM}/system.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
