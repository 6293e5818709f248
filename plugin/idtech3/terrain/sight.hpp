#pragma once

#include "plugin/idtech3/engine/engine.hpp"

namespace troupe::idtech3 {

/// As `troupe_host.sight`. It suits spectators too: the games put their cameras as far above their
/// positions as anyone's eyes.
bool in_sight(const Engine& engine, Vector from, Vector to);

} // namespace troupe::idtech3
