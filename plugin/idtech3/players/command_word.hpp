#pragma once

#include "plugin/idtech3/engine/engine.hpp"

/// Sharing `npc` with a game that has a command of that name, by the cvars `troupe_command` and
/// `troupe_passed_on`. The plugin itself knows only `/npc`.
namespace troupe::idtech3::command_word {

/// In lower case. One that is no plain word, or that chat needs, counts as `npc`.
std::string chosen(const Engine& engine);

/// Whether a player's console command is an `npc` that is left to the game.
bool is_the_games(const Engine& engine, std::span<const std::string> words);

/// A reply, with the commands that it suggests spelled as they have to be typed.
std::string respelled(const Engine& engine, std::string reply);

} // namespace troupe::idtech3::command_word
