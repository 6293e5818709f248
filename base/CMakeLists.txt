troupe_add_part(troupe_base)
target_link_libraries(troupe_base PRIVATE Boost::headers)
