#pragma once

#include "plugin/idtech3/terrain/terrain.hpp"

namespace troupe::idtech3 {

struct Measure {
    std::uint32_t answer = TROUPE_NO;
    double length = 0; ///< Only with TROUPE_YES.
};

/// Answers to the plugin's questions about the map, by the rules that bodies walk by.
namespace measure {

/// As `troupe_host.floor`. Water bears a body. Lava, slime, jump pads and teleporters count as
/// pits, since nobody can be sent to stand there.
Measure drop(Terrain& terrain, Vector position);
/// As `troupe_host.path_length`. Doors count as open.
Measure path(Terrain& terrain, Vector from, Vector to);

} // namespace measure
} // namespace troupe::idtech3
