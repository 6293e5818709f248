#pragma once

#include "plugin/idtech3/engine/engine.hpp"

#include <map>
#include <span>

namespace troupe::idtech3 {

/// The folder of each type's model, by the type's name in lower case.
using NpcTypes = std::map<std::string, std::string>;

/// The types of these `.npc` files that the game can spawn on foot. As in the game, the first of a
/// name counts, even if it cannot be used.
NpcTypes npc_types_in(std::span<const std::string> files);

/// Of all files that the game reads.
NpcTypes read_npc_types(const Engine& engine);

} // namespace troupe::idtech3
