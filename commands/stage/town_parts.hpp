#pragma once

#include "commands/stage/change.hpp"
#include "commands/writing/reply.hpp"

/// What becomes of places, routines and talk when their NPCs are merged, picked out or removed.
namespace troupe::commands {

struct Renumbering {
    std::map<routes::NpcNumber, routes::NpcNumber> npcs;
    std::map<routes::RouteId, routes::RouteId> routes;
};

/// Adds the guest's town to `change`, and the variables and quests that the host has not set.
void merge_town(const Scene& host, const Scene& guest, const Renumbering& numbers, Change& change,
                Reply& report);

/// Gives `part`, which has its cast, their routines and talk, and the places and routes in those.
void pick_town(const Scene& whole, Scene& part, Reply& losses);

/// Those of an NPC without a key. They go with it, or the next with its number would inherit them.
std::vector<std::string> variables_by_number(const Scene& scene, routes::NpcNumber npc);

/// Adds to `change` all that goes with the NPCs that it removes.
void tidy_town(const Scene& scene, Change& change, Reply& report);

} // namespace troupe::commands
