#pragma once

#include "commands/stage/stage.hpp"
#include "commands/writing/reply.hpp"

namespace troupe::commands {

/// What the NPC is doing, who chose that, what it waits for, and the command that would help.
Reply explain(Stage& stage, routes::NpcNumber npc);

/// For admins, when it happens.
std::string describe_stall(const Scene& scene, routes::NpcNumber npc,
                           const routes::order::Stall& stall, const routes::Outbox& texts);

} // namespace troupe::commands
