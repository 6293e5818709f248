#pragma once

#include "routes/live_cast.hpp"

namespace troupe::stage {

/// The NPC under that player's crosshair, or else the nearest that is close to it and in sight.
std::optional<routes::NpcNumber> npc_aimed_at(const routes::LiveCast& cast,
                                              const routes::Player& player);

} // namespace troupe::stage
