#pragma once

#include "plugin/idtech3/game/game_data.hpp"

/// The place and the posture of a player or a body, by its entity's number. None of these calls the
/// game.
namespace troupe::idtech3::figure {

/// Moves it at once, for the game, the engine and the clients.
void put(const GameData& game, int number, Vector position);
/// Tells clients not to draw it sliding to where it is now.
void mark_teleport(const GameData& game, int number);
/// Whether it is alive, and neither a spectator nor looking at the final scores.
[[nodiscard]] bool is_in_play(const GameData& game, int number);
[[nodiscard]] bool is_crouching(const GameData& game, int number);

/// A view is the sum of a command's angles and the player state's `delta_angles`. Given one of the
/// two, this is the other.
[[nodiscard]] std::array<int, 3> angles_less(Vector view, const std::array<int, 3>& part);

} // namespace troupe::idtech3::figure
