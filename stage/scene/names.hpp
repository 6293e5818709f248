#pragma once

#include "stage/scene/scene.hpp"

/// What replies call NPCs.
namespace troupe::stage {

/// `NPC 4 (guard, "Gate Guard")`
std::string describe_npc(const Scene& scene, NpcNumber npc);
/// A few by `describe_npc`, or many by their numbers.
std::string describe_npcs(const Scene& scene, const std::vector<NpcNumber>& npcs);

} // namespace troupe::stage
