#pragma once

#include "navigation/motion/map_world.hpp"
#include "navigation/motion/stride.hpp"

namespace troupe::navigation {

/// The frame of a Quake 3 server, in seconds. `advance` takes none that is longer.
constexpr double usual_frame = 0.05;

/// A body that is at rest there.
Stance stance_at(const MapWorld& world, Vector position);

/// Moves a body for one frame as the games do: along walls, up steps, through air and water, and
/// into jump pads and teleporters.
Stance advance(const MapWorld& world, Stance stance, const Stride& stride, double seconds);

} // namespace troupe::navigation
