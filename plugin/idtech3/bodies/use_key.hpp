#pragma once

#include "plugin/idtech3/bodies/body.hpp"
#include "plugin/idtech3/players/player.hpp"

namespace troupe::idtech3 {

/// Call it with each of the player's commands, before the game runs that. A press that begins on a
/// body is noted in `player.used`, and uses no item. Any other is left to the game.
void watch_use_key(Player& player, const GameData& game, const Bodies& bodies);

} // namespace troupe::idtech3
