#pragma once

#include "navigation/mesh/path.hpp"

namespace troupe::idtech3 {

// Here a position is that of a body's origin, and a path has both its start and its goal.
using navigation::Box, navigation::least_floor_normal, navigation::unit, navigation::up;
using navigation::Move, navigation::Path, navigation::PathPoint, navigation::Penalties;
using navigation::path_length, navigation::stretch_length;

} // namespace troupe::idtech3
