#pragma once

#include "navigation/map/wiring.hpp"

namespace troupe::navigation {

/// Adds all that has brushes to bump into: the world, what is fixed in it, and the machines.
void add_fittings(const Contents& contents, const Movers& movers, const Wiring& wiring,
                  Effort& effort, Map& map);

} // namespace troupe::navigation
