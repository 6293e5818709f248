#pragma once

#include "plugin/idtech3/players/player.hpp"

/// Carries out `sv_floodProtect` in the engine's place, which would drop an admin's quick commands
/// before Troupe sees them.
///
/// The engine saves that cvar, also in a run that crashes. So the owner's number stays in its text,
/// behind a 0 at which the engine stops reading.
namespace troupe::idtech3::flood_limit {

/// Call it in each frame, since the owner may set the cvar at any time.
void take_over(const Engine& engine);
void give_back(const Engine& engine);

/// The least time between two commands of a player. 0 if the owner wants no limit.
std::chrono::milliseconds interval(const Engine& engine);

/// Whether the player may give a command now, which is then counted.
bool admits(const Engine& engine, Player& player, std::chrono::milliseconds now);

} // namespace troupe::idtech3::flood_limit
