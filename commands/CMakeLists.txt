troupe_add_part(troupe_commands commands/verbs/references.hpp fmt/format.h)
target_link_libraries(troupe_commands PUBLIC troupe_routines PRIVATE Boost::headers)

# writing/format_library.cpp knows what fmt 9 leaves out of its headers, and no other version.
if(fmt_VERSION MATCHES "^9\\.")
  target_include_directories(
    troupe_commands SYSTEM PUBLIC $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
else()
  set_source_files_properties(writing/format_library.cpp PROPERTIES HEADER_FILE_ONLY ON)
  target_link_libraries(troupe_commands PUBLIC fmt::fmt-header-only)
endif()
