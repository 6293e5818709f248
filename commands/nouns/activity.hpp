#pragma once

#include "commands/command.hpp"
#include "routes/live_cast.hpp"

namespace troupe::commands {

/// `walking to waypoint 2 of route 1`
std::string describe_activity(const routes::LiveCast& cast, NpcNumber npc);
/// Who it is, and that.
std::string npc_line(const Scene& scene, const routes::LiveCast& cast, NpcNumber npc);

} // namespace troupe::commands
