#pragma once

#include "navigation/map/solids.hpp"
#include "navigation/mesh/floor.hpp"

namespace troupe::navigation {

/// Where a body can stand to work a switch.
struct SwitchSpot {
    const Switch* worked = nullptr;
    Footing footing;
    Vector target; ///< What it leans on, steps into, uses or shoots.
};

/// A few for each switch of the machine, from different sides.
std::vector<SwitchSpot> find_switch_spots(const Solids& solids, const Floor& floor,
                                          const Machine& machine);

} // namespace troupe::navigation
