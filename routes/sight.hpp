#pragma once

#include "routes/live_npc.hpp"

/// Who sees whom, in few questions to the host.
namespace troupe::routes {

/// Asks the host. After a no, `next_look` is when the NPC may ask again. Those turns are shared out
/// among the cast, so a crowd behind a wall costs each frame no more than a few NPCs would.
bool looks_for(const LiveNpc& npc, const Player& player, Time& next_look);

/// The first of `npcs` that a figure at `position` sees. Only the first few dozen are tried.
std::optional<NpcNumber> first_in_sight(const LiveCast& cast, Vector position,
                                        std::span<const NpcNumber> npcs);

/// Turns a held NPC to the player, unless it looks nearly that way already. `yaw` is how it was
/// last turned. It remembers which way it looked before it was held.
void turn_to(const LiveNpc& npc, const Player& player, std::optional<double>& yaw);

} // namespace troupe::routes
