#pragma once

#include "plugin/idtech3/mods/mod.hpp"
#include "plugin/idtech3/players/typed_line.hpp"

/// Sharing `npc` with a game that has a command of that name, by the cvars `troupe_command` and
/// `troupe_passed_on`. The plugin itself knows only `/npc`.
namespace troupe::idtech3::command_word {

/// In lower case. One that is no plain word, or that chat needs, counts as `npc`.
std::string chosen(const Engine& engine);

/// What follows `npc` at the line's start, in lower case. None if it does not start so.
std::optional<std::vector<std::string>> words_after(const TypedLine& line);

/// Whether a player's line is an `/npc` that is left to the game.
bool is_the_games(const Engine& engine, const Mod& mod, const TypedLine& line, bool from_admin);

/// Whether it could be a login with a slip in it. That never depends on a password, or it would be
/// a way to test guesses.
bool may_be_login(const Engine& engine, const TypedLine& line);

/// A reply, with the commands that it suggests spelled as they have to be typed.
std::string respelled(const Engine& engine, std::string reply);

} // namespace troupe::idtech3::command_word
