#pragma once

#include "stage/scene/change.hpp"
#include "stage/scene/names.hpp"

/// What replies call NPCs, scenes and changes.
namespace troupe::commands {

using stage::describe_npc;
using stage::describe_npcs;
using stage::lasting_name;
using stage::public_name;

/// `3 routes and 1 NPC`
std::string describe_scene(const stage::Scene& scene);
/// `route 1 and NPC 2`
std::string records_in(const stage::Change& change);

} // namespace troupe::commands
