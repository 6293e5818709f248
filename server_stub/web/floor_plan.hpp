#pragma once

#include "server_stub/world/terrain.hpp"

#include <string>

namespace troupe::server_stub {

/// JSON: `floors`, each a list of corners, and `walls`, each two opposite corners. A corner of a
/// floor is where a body's origin would be, and then 1 if the floor ends at the side that follows.
std::string floor_plan_of(const Terrain& terrain);

} // namespace troupe::server_stub
