troupe_add_part(troupe_routines routes/performer.hpp)
target_link_libraries(troupe_routines PUBLIC troupe_routes PRIVATE Boost::headers)
