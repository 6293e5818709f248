#pragma once

#include "navigation/steering/terrain.hpp"

namespace troupe::navigation {

/// Answers to the plugin's questions about a map, by the rules that bodies walk by.
namespace measure {

/// Where a body that is put at `position` comes to rest: far below over a pit, and in water where
/// it is. None inside a wall.
std::optional<Vector> landing(const Terrain& terrain, Vector position);
/// The path that a body would take just now. None if there is none.
std::optional<Path> path(const Terrain& terrain, Vector from, Vector to);
/// What keeps a body from walking there, in a few words. "" if nothing does, or nothing is known.
std::string obstacle(const Terrain& terrain, Vector from, Vector to);

} // namespace measure

} // namespace troupe::navigation
