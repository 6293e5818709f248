troupe_add_part(troupe_stage)
target_link_libraries(troupe_stage PUBLIC troupe_routines)

# wording/format_library.cpp knows what fmt 9 leaves out of its headers, and no other version.
if(fmt_VERSION MATCHES "^9\\.")
  target_include_directories(
    troupe_stage SYSTEM PUBLIC $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
else()
  set_source_files_properties(wording/format_library.cpp PROPERTIES HEADER_FILE_ONLY ON)
  target_link_libraries(troupe_stage PUBLIC fmt::fmt-header-only)
endif()
