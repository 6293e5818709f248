#pragma once

#include "scene_io/hycitizens/workshop.hpp"

namespace troupe::scene_io::hycitizens {

/// What the schedules of one file share.
struct Import {
    Workshop& workshop;
    /// In `data.json` ids are UUIDs, and an entry without an end stops at noon.
    bool is_data_file = false;
    std::map<std::string, routes::NpcNumber> citizens; ///< By their ids in the file.
    std::map<std::string, routes::RouteId> paths;
    std::set<routes::NpcNumber> npcs;
    std::set<std::string> places;
    std::size_t rules = 0;

    /// The file's path of that name, or else the stage's route. Notes a loss if there is neither.
    [[nodiscard]] std::optional<routes::RouteId> route_for(const Node& name) const;
};

/// Gives the NPC the schedule's places, rules and fallback, in place of those of an earlier import.
void import_schedule(Import& import, routes::NpcNumber npc, const Node& schedule);

/// The citizens and patrol paths of a `data.json`.
void import_citizens(Import& import, const Node& root);

} // namespace troupe::scene_io::hycitizens
