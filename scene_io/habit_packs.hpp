#pragma once

#include "commands/command.hpp"
#include "scene_io/disk/files.hpp"

namespace troupe::scene_io {

/// Gives the stage's planner the pack `base` and those in `folder`. It has lines only for packs
/// that could not be read.
Reply load_habits(const fs::path& folder, stage::Stage& stage);

/// `/npc habits`
commands::Commands habit_commands(const fs::path& folder);

} // namespace troupe::scene_io
