#include "commands/writing/listings.hpp"

#include "commands/verbs/waypoint_options.hpp"
#include "commands/writing/scene_text.hpp"
#include "routes/overloaded.hpp"

#include <fmt/ranges.h>

namespace troupe::commands {
namespace {

using routes::NpcNumber;
using routes::Patrol;
using routes::Presence;

std::string describe_patrol(const Patrol& patrol) {
    const std::string waypoint =
        fmt::format("waypoint {} of route {}", mark(patrol.course.index + 1), mark(patrol.id));
    return match(
        patrol.phase, [&](Patrol::Walking) { return "walking to " + waypoint; },
        [&](Patrol::Dwelling) { return "waiting at " + waypoint; },
        [&](Patrol::Holding) { return "holding at " + waypoint; },
        [&](Patrol::Stalled stalled) {
            return fmt::format("{} on the way to {} ({})", mark("stalled"), waypoint,
                               describe(stalled.reason));
        });
}

std::string npc_line(const Stage& stage, NpcNumber npc) {
    return fmt::format("{}: {}", describe_npc(stage.scene(), npc), describe_activity(stage, npc));
}

using Walkers = std::map<routes::RouteId, std::vector<NpcNumber>>;

Walkers walkers_of(const Stage& stage) {
    Walkers walkers;
    for (const auto& [number, npc] : stage.scene().cast.members()) {
        if (npc.route && stage.director().actor(number).presence != Presence::offstage) {
            walkers[*npc.route].push_back(number);
        }
    }
    return walkers;
}

Reply route_lines(const Stage& stage, routes::RouteId id, const std::vector<NpcNumber>& walkers) {
    const routes::Route& route = stage.scene().route(id);
    Reply reply = Reply::ok(fmt::format("Route {}: {}, {}, {}", mark(id), mark(word_of(route.mode)),
                                        count(route.waypoints.size(), "waypoint"),
                                        count(walkers.size(), "NPC")));
    for (std::size_t index = 0; index < route.waypoints.size(); ++index) {
        reply.add("  " + describe_waypoint(route, index));
    }
    for (const NpcNumber npc : walkers) {
        reply.add("  " + npc_line(stage, npc));
    }
    return reply;
}

} // namespace

std::string describe_npc(const Scene& scene, NpcNumber npc) {
    const routes::Npc& record = scene.cast.at(npc);
    std::vector<std::string> names;
    if (!record.key.empty()) {
        names.push_back(mark(record.key));
    }
    if (!record.name.empty()) {
        names.push_back(fmt::format("\"{}\"", mark(record.name)));
    }
    return names.empty() ? fmt::format("NPC {}", mark(npc))
                         : fmt::format("NPC {} ({})", mark(npc), fmt::join(names, ", "));
}

std::string describe_activity(const Stage& stage, NpcNumber npc) {
    const routes::Actor& actor = stage.director().actor(npc);
    if (actor.presence != Presence::onstage) {
        return actor.presence == Presence::offstage ? "offstage" : "waiting for a body";
    }
    return match(
        actor.activity,
        [&](routes::Stand) -> std::string {
            return actor.held_emote.empty()
                       ? "standing"
                       : fmt::format("standing, in the pose {}", mark(actor.held_emote));
        },
        [](const Patrol& patrol) { return describe_patrol(patrol); });
}

std::string describe_waypoint(const routes::Route& route, std::size_t index) {
    return fmt::format("waypoint {}: {}", mark(index + 1),
                       write_for_reply(options_of(waypoint_options(), route.waypoints[index])));
}

std::string describe_scene(const Scene& scene) {
    return fmt::format("{} and {}", count(scene.routes.size(), "route"),
                       count(scene.cast.members().size(), "NPC"));
}

Reply list_npcs(const Stage& stage) {
    Reply reply;
    for (const auto& [number, npc] : stage.scene().cast.members()) {
        reply.add(npc_line(stage, number));
    }
    if (reply.lines.empty()) {
        reply.add(sentences("There are no NPCs", fmt::format("{} makes one", mark("/npc spawn"))));
    }
    return reply;
}

Reply list_routes(const Stage& stage) {
    Walkers walkers = walkers_of(stage);
    Reply reply;
    for (const auto& [id, route] : stage.scene().routes) {
        reply.append(route_lines(stage, id, walkers[id]));
    }
    if (reply.lines.empty()) {
        reply.add(sentences("There are no routes",
                            fmt::format("{} starts one where you stand", mark("/npc route 1 1"))));
    }
    return reply;
}

Reply list_route(const Stage& stage, routes::RouteId id) {
    return route_lines(stage, id, walkers_of(stage)[id]);
}

} // namespace troupe::commands
