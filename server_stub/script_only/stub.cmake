# The stub of a cross build, which only tests use.
target_sources(troupe_stub PRIVATE script_only/program.cpp)
target_link_libraries(troupe_stub PRIVATE fmt::fmt-header-only)
target_link_options(troupe-stub PRIVATE $<IF:$<BOOL:${WIN32}>,-static,-static-libstdc++>)

# In one piece, so that its libraries' headers are compiled once. Those of the system stay apart.
target_compile_options(troupe_stub PRIVATE -O0)
set_target_properties(troupe_stub PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_property(SOURCE system/${TROUPE_SYSTEM}/system.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
