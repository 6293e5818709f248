#pragma once

#include "commands/stage/stage.hpp"

namespace troupe::commands {

/// Why the stage cannot have `npcs` NPCs, as a line of a reply. An offstage NPC counts as needing
/// a body, since `restart` and loading its scene bring it back.
std::optional<std::string> too_many_npcs(std::size_t npcs, const Stage& stage,
                                         bool count_bodies = true);

} // namespace troupe::commands
