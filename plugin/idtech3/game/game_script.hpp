#pragma once

#include "plugin/idtech3/game/game.hpp"

/// The commands of the game's own script language, which every mod keeps.
namespace troupe::idtech3::game_script {

void set(const Game& game, int entity, std::string_view key, std::string_view value);
/// Triggers the entities of that name.
void use(const Game& game, std::string_view name);
/// The game frees it a tenth of a second later.
void remove(const Game& game, int entity);

} // namespace troupe::idtech3::game_script
