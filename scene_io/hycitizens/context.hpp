#pragma once

#include "scene_io/hycitizens/reconciler.hpp"
#include "scene_io/hycitizens/words.hpp"
#include "scene_io/hycitizens/workshop.hpp"

namespace troupe::scene_io::hycitizens {

/// What the parts of one file share.
struct Import {
    Workshop& workshop;
    Memory& memory;
    Reconciler reconciler{memory};
    /// In `data.json` ids are UUIDs, and some defaults are those of HyCitizens' loader.
    bool is_data_file = false;
    std::map<std::string, routes::NpcNumber> citizens; ///< By their ids in the file.
    std::map<std::string, routes::RouteId> paths;
    std::set<routes::NpcNumber> npcs;
    std::set<std::string> places;
    std::size_t rules = 0;
    Suffixes place_suffixes;
    /// For each place that routines named before the import, whose they were.
    std::map<std::string, std::set<routes::NpcNumber>, std::less<>> guests;

    /// The file's path of that name, or else the stage's route. Notes a loss if there is neither.
    [[nodiscard]] std::optional<routes::RouteId> route_for(const Node& name) const;
    /// The file's citizen of that id, or else the stage's NPC. Notes a loss if there is neither.
    [[nodiscard]] std::optional<routes::NpcNumber> leader_for(const Node& id,
                                                              routes::NpcNumber follower) const;
    /// `walk`, or units a second. In HyCitizens 10 is a walk.
    [[nodiscard]] std::string speed_words(const Node& speed, double otherwise) const;
};

} // namespace troupe::scene_io::hycitizens
