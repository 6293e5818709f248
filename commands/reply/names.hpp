#pragma once

#include "stage/scene/change.hpp"

/// What replies call NPCs, scenes and changes.
namespace troupe::commands {

/// `NPC 4 (guard, "Gate Guard")`
std::string describe_npc(const stage::Scene& scene, routes::NpcNumber npc);
/// A few by `describe_npc`, or many by their numbers.
std::string describe_npcs(const stage::Scene& scene, const std::vector<routes::NpcNumber>& npcs);
/// What players call an NPC.
std::string public_name(const routes::Npc& npc);
/// For a file: by key where it can, since a story may outlive the numbers of a scene that is
/// edited.
std::string lasting_name(const stage::Scene& scene, routes::NpcNumber npc);

/// `3 routes and 1 NPC`
std::string describe_scene(const stage::Scene& scene);
/// `route 1 and NPC 2`
std::string records_in(const stage::Change& change);

} // namespace troupe::commands
