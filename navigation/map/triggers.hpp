#pragma once

#include "navigation/map/wiring.hpp"

namespace troupe::navigation {

/// Adds the places that act on a body: jump pads, teleporters, and triggers that hurt or kill.
/// The map's gravity must be set.
void add_triggers(const Contents& contents, const Wiring& wiring, Map& map);

} // namespace troupe::navigation
