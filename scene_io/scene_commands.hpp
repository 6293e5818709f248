#pragma once

#include "scene_io/archive.hpp"

namespace troupe::scene_io {

/// `/npc scene …` and `/npc import`. They use `archive` only when run.
commands::Commands scene_commands(Archive& archive);

} // namespace troupe::scene_io
