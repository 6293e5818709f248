#pragma once

#include "commands/command.hpp"
#include "routes/messages.hpp"

namespace troupe::commands {

/// Naming what is in a stalled NPC's way costs a search, which is too much for one who polls.
enum class ObstacleSearch : std::uint8_t { skip, run };

/// What the NPC is doing, who chose that, what it waits for, and the command that would help.
Reply explain(Stage& stage, NpcNumber npc, ObstacleSearch search);

/// Who chose what the NPC does, and why each quest move and rule above that lost. No lines if it
/// has no routine.
Reply explain_routine(const Stage& stage, NpcNumber npc);

/// For admins, when it happens.
std::string describe_stall(const Scene& scene, NpcNumber npc, const routes::message::Stall& stall,
                           const routes::Outbox& texts);

} // namespace troupe::commands
