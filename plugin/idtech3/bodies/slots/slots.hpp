#pragma once

#include "plugin/idtech3/engine/engine.hpp"

#include <optional>

/// Sharing the server's slots between players and bodies.
namespace troupe::idtech3::slots {

/// How many bodies an empty server could have.
int most_bodies(const Engine& engine);

/// How many more slots are free than are reserved for players. Below 0, bodies must make room.
int spare(const Engine& engine);

/// Takes the highest free slot, if one can be spared.
std::optional<int> take(const Engine& engine);

} // namespace troupe::idtech3::slots
