troupe_add_part(troupe_commands)
target_link_libraries(
  troupe_commands
  PUBLIC troupe_routes fmt::fmt-header-only
  PRIVATE Boost::headers)
