troupe_add_part(troupe_routes routes/performer.hpp)
target_link_libraries(troupe_routes PUBLIC troupe_base)
