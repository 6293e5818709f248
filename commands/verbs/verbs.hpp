#pragma once

#include "commands/command.hpp"

/// The commands of each noun. The first of those that share a word stands for them in `/npc help`.
namespace troupe::commands {

class CommandTable;

/// `spawn`, `edit`, `remove`, `list`, `why`
Commands npc_commands();
/// What NPCs do on the spot, none of which is saved: `say`, `emote`.
Commands acting_commands();
/// Starting and stopping: `signal`, `pause`, `resume`, `restart`.
Commands cueing_commands();
Commands chatter_commands();
/// The forms of `route` that work on one waypoint, and the others.
Commands waypoint_commands();
Commands route_commands();
/// `undo`, `redo`
Commands history_commands();
/// Reads `table` only when run.
Commands help_commands(const CommandTable& table);

/// Adds to `outcome` that the route's NPCs leave it.
void take_everyone_off(const Scene& scene, routes::RouteId id, Outcome& outcome);

} // namespace troupe::commands
