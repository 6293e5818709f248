#pragma once

#include "navigation/geometry.hpp"

#include <cstddef>
#include <cstdint>

namespace troupe::navigation {

/// In bytes.
constexpr std::size_t largest_map = std::size_t{256} << 20;

/// One convex piece of a map's floor.
using Polygon = std::uint32_t;

/// How a body gets to the next point of its path.
enum class Travel : std::uint32_t { walk, drop, jump, swim, lift, jump_pad, teleport };

struct Step {
    Point to;
    Travel travel = Travel::walk;
    Polygon polygon = 0; ///< On which it ends.
    int model = 0;       ///< The number of a lift's brushes.
};

/// A detour that a search takes rather than enter the polygon. An infinite one closes it.
struct Penalty {
    Polygon polygon = 0;
    double units = 0;
};

} // namespace troupe::navigation
