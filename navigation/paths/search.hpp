#pragma once

#include "navigation/mesh/links.hpp"

namespace troupe::navigation {

struct Search {
    Path steps;             ///< Empty if there is no way.
    std::size_t effort = 0; ///< The polygons that were looked at.
};

struct Links {
    std::multimap<Polygon, Link> by_start;
    std::vector<Vector> teleporter_exits;
};

/// Detour's own search knows links only between neighbouring tiles, and a teleporter may lead
/// anywhere.
Search find_steps(const Floor& floor, const Links& links, const Footing& from, const Footing& to,
                  const Penalties& penalties);

} // namespace troupe::navigation
