#pragma once

#include "plugin/idtech3/terrain/surroundings.hpp"

namespace troupe::idtech3 {

/// As `troupe_host.aim`, for a player state. It suits spectators, and those who crouch.
std::optional<Vector> aimed_footing(const Engine& engine, const Terrain& terrain, Record player);

} // namespace troupe::idtech3
