#pragma once

#include "stage/scene/change.hpp"
#include "stage/scene/names.hpp"

/// What replies call NPCs, scenes and changes.
namespace troupe::commands {

using stage::describe_npc;
using stage::describe_npcs;
using stage::public_name;

/// For a file: by key where it can, since a story may outlive the numbers of a scene that is
/// edited.
std::string lasting_name(const stage::Scene& scene, routes::NpcNumber npc);

/// `3 routes and 1 NPC`
std::string describe_scene(const stage::Scene& scene);
/// `route 1 and NPC 2`
std::string records_in(const stage::Change& change);

} // namespace troupe::commands
