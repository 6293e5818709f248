#pragma once

#include "commands/command.hpp"

/// The commands of each noun. The first of those that share a word stands for them in `/npc help`.
namespace troupe::commands {

class CommandTable;

/// `spawn`, `edit`, `remove`, `list`
Commands npc_commands();
/// What NPCs do on the spot, none of which is saved: `say`, `emote`, `restart`.
Commands acting_commands();
Commands route_commands();
/// Reads `table` only when run.
Commands help_commands(const CommandTable& table);

} // namespace troupe::commands
