#pragma once

#include "navigation/map/geometry.hpp"

#include <array>
#include <span>
#include <vector>

namespace troupe::navigation {

/// Its corners go anticlockwise, seen from outside.
using Triangle = std::array<Vector, 3>;

/// A convex solid.
struct Brush {
    std::vector<Plane> planes; ///< Among them, those of its bounds.
    std::vector<Triangle> surface;
    Box bounds;
    bool opaque = true; ///< Glass, grates and what stops only players are not.
};

/// What the planes enclose, which may be nothing: then its bounds are empty.
Brush brush_within(std::vector<Plane> planes);

/// A curved patch, as a thin brush for each of its facets. `controls` has `width` points in a row.
/// Both its width and its height are odd, and at least 3.
std::vector<Brush> brushes_of_patch(std::span<const Vector> controls, std::size_t width);

} // namespace troupe::navigation
