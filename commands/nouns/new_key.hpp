#pragma once

#include "commands/command.hpp"

namespace troupe::commands {

/// Adds to the outcome of an edit all that follows the NPC to its key, or else refuses the edit.
Outcome with_new_key(const Call& call, NpcNumber npc, const std::string& key, Outcome edit);

} // namespace troupe::commands
