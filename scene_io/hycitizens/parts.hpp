#pragma once

#include "scene_io/hycitizens/context.hpp"

/// The reader of each part of a file. Each has a source file of that part's name.
namespace troupe::scene_io::hycitizens {

/// Whether it has any member that a schedule has.
bool is_schedule(const Node& block);
/// Gives the NPC the schedule's places, rules and fallback. `owner` stands for it in the memory.
void import_schedule(Import& import, routes::NpcNumber npc, const std::string& owner,
                     const Node& schedule);

/// The patrol paths of a `data.json`.
void import_paths(Import& import, const Node& paths);
/// Its citizens, after its paths.
void import_citizens(Import& import, const Node& citizens);
/// What a citizen says when it is used.
void import_messages(Import& import, routes::NpcNumber npc, const Item& item, const Node& citizen,
                     bool is_new);

} // namespace troupe::scene_io::hycitizens
