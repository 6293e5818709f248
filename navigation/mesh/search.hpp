#pragma once

#include "navigation/mesh/links.hpp"

namespace troupe::navigation {

struct Step {
    Point to;
    Travel travel = Travel::walk;
};

/// By the polygon on which they start.
using Links = std::multimap<Polygon, Link>;

/// Detour's own search knows links only between neighbouring tiles, and a teleporter may lead
/// anywhere.
std::optional<std::vector<Step>> find_steps(const Floor& floor, const Links& links,
                                            const Footing& from, const Footing& to);

} // namespace troupe::navigation
