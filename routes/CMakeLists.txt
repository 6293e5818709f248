troupe_add_part(troupe_routes routes/performer.hpp)
