#pragma once

#include <string>

namespace troupe::bench {

constexpr std::size_t npcs_per_route = 10;

/// `acting` makes them dwell, turn, emote and speak.
std::string walking_scene(std::size_t npc_count, bool acting = false, bool greeting = false);
/// All rules but the first are for the night. The first `readers` NPCs read the variable `alarm`.
std::string ruled_scene(std::size_t npcs, std::size_t rules, std::size_t readers);
/// A square town with a place for every three people, who live by their habits.
std::string town_scene(std::size_t people);

} // namespace troupe::bench
