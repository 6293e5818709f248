#pragma once

#include "navigation/level.hpp"

namespace troupe::navigation {

/// The shortest way touches each corner of the mesh, which comes nearer to walls than a body can.
/// This moves its points off those, as far as there is room. The first and the last stay.
void widen_corners(const Level& level, std::span<Footing> way);

} // namespace troupe::navigation
