#pragma once

#include "plugin/idtech3/terrain/terrain.hpp"

namespace troupe::idtech3 {

/// While the map's ways are not known, every path is a straight line.
std::optional<Path> find_path(const Terrain& terrain, Vector from, Vector to,
                              const Penalties& penalties);

} // namespace troupe::idtech3
