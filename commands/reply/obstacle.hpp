#pragma once

#include "routes/world.hpp"

namespace troupe::commands {

/// `In the way: the locked door "vault" at 120 40 24`, or "" if the host names nothing. It costs a
/// search. A point in mid-air stands for the floor beneath it, as it does for a walk.
std::string describe_obstacle(const routes::World& world, Vector from, Vector to);

} // namespace troupe::commands
