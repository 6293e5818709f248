#pragma once

#include "commands/stage/stage.hpp"
#include "commands/writing/reply.hpp"

namespace troupe::commands {

/// `NPC 4 (guard, "Gate Guard")`
std::string describe_npc(const Scene& scene, routes::NpcNumber npc);
/// A few by `describe_npc`, or many by their numbers.
std::string describe_npcs(const Scene& scene, const std::vector<routes::NpcNumber>& npcs);
/// `walking to waypoint 2 of route 1`
std::string describe_activity(const Stage& stage, routes::NpcNumber npc);
/// `waypoint 2: at 0 0 24 dwell 3000`
std::string describe_waypoint(const routes::Route& route, std::size_t index);
/// `3 routes and 1 NPC`
std::string describe_scene(const Scene& scene);

/// `That changed route 1 and NPC 2`
std::string describe_change(const Change& change);

Listing list_npcs(const Stage& stage);
Listing list_routes(const Stage& stage);
Listing list_route(const Stage& stage, routes::RouteId id);

} // namespace troupe::commands
