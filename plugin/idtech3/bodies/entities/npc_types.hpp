#pragma once

#include "plugin/idtech3/engine/engine.hpp"

#include <map>

namespace troupe::idtech3 {

/// The folder of each type's model, by the type's name in lower case.
using NpcTypes = std::map<std::string, std::string>;

/// Adds the types of one `.npc` file that the game can spawn on foot. As in the game, the first of
/// a name counts.
void add_npc_types(NpcTypes& types, std::string_view file);

/// Of all files that the game reads.
NpcTypes read_npc_types(const Engine& engine);

} // namespace troupe::idtech3
