#pragma once

#include "commands/command.hpp"

/// The parts of `npc_commands`.
namespace troupe::commands {

Command spawn_command();
Command copy_command();
Commands removal_commands();
Commands group_commands();

} // namespace troupe::commands
