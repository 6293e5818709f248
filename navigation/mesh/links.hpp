#pragma once

#include "navigation/mesh/floor.hpp"
#include "navigation/mesh/tiles.hpp"

namespace troupe::navigation {

/// A way from one part of the floor to another that is no walk. It goes one way.
struct Link {
    Footing from;
    Footing to;
    Move move{};
    int model = 0; ///< Of a lift.
};

/// The links of all floor that can be reached from a spawn point. Drops and jumps are found by
/// letting a body try them.
std::vector<Link> find_links(const Map& map, const Solids& solids, const Floor& floor);

} // namespace troupe::navigation
