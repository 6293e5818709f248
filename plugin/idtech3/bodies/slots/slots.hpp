#pragma once

#include "plugin/idtech3/engine/engine.hpp"
#include "plugin/idtech3/engine/fault.hpp"

#include <optional>

/// Sharing the server's slots between players and bodies.
namespace troupe::idtech3::slots {

/// How many bodies an empty server could have.
int most_bodies(const Engine& engine);

/// Why, if that is 0.
std::optional<Fault> hindrance(const Engine& engine);

/// How many more slots are free than are reserved for players. Below 0, bodies must make room.
int spare(const Engine& engine);

/// Takes the highest free slot, if one can be spared.
std::optional<int> take(const Engine& engine);

/// Tells clients that the body is gone which they believe to be there, unless a player has come.
void clear_stale(const Engine& engine, int slot);

} // namespace troupe::idtech3::slots
