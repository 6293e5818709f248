troupe_add_part(troupe_commands)
target_link_libraries(troupe_commands PUBLIC troupe_stage PRIVATE Boost::headers)
