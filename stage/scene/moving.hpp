#pragma once

#include "stage/scene/scene.hpp"
#include "stage/wording/reply.hpp"

namespace troupe::stage {

/// Moves and turns the whole scene, so that the NPC with the lowest number has that mark. After an
/// objection the scene is as it was.
Verdict move_scene(Scene& scene, const Placement& first_mark);

} // namespace troupe::stage
