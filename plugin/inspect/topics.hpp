#pragma once

#include "commands/stage/stage.hpp"
#include "plugin/inspect/json_writer.hpp"

namespace troupe::plugin {

/// What admins have laid down. It changes only with the stage's revisions.
Json stage_json(const commands::Stage& stage);
/// What changes from frame to frame.
Json live_json(const commands::Stage& stage);

/// One NPC's week in that profile, or without one in its active profile.
Json week_json(const commands::Stage& stage, routes::NpcNumber npc, std::string_view profile);
/// Those of all NPCs that have a routine.
Json weeks_json(const commands::Stage& stage, std::string_view profile);

} // namespace troupe::plugin
