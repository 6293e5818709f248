#pragma once

#include "server_stub/world/terrain.hpp"

namespace troupe::server_stub {

/// As the query `aim`. Pitch is in degrees below the horizon.
std::optional<Vector> aimed_footing(const Terrain& terrain, Figure from, double yaw, double pitch);

} // namespace troupe::server_stub
