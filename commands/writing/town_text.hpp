#pragma once

#include "commands/stage/scene.hpp"

/// The town and the story as the commands that rebuild them. Single lines have no line end.
namespace troupe::commands {

/// In the order of `routines::Fallback::Kind`.
constexpr std::array<std::string_view, 5> fallback_words{"base", "place", "hold", "absent", "life"};
/// In the order of `routines::Action::Kind`.
constexpr std::array<std::string_view, 5> action_words{"say", "emote", "set", "signal", "quest"};

/// `base via inn`
std::string words_of(const routines::Fallback& fallback);
/// `if "gold > 1" say "Hello"`
std::string words_of(const routines::Exchange& exchange);

std::string place_line(std::string_view key, const routines::Place& place);
std::string rule_line(routes::NpcNumber npc, const routines::Rule& rule);
std::string move_line(routes::NpcNumber npc, const routines::QuestMove& move);

/// With a blank line before each group.
std::string write_town(const routines::Town& town);
/// Nothing if the scene has no daily life, however long its clock has run.
std::string write_story(const Scene& scene);
/// The rules that habits have added, which `write_town` has too.
std::string write_habit_rules(const Scene& scene);

} // namespace troupe::commands
