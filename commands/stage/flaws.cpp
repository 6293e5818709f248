#include "commands/stage/flaws.hpp"

#include "commands/writing/reply.hpp"

#include <unordered_map>

namespace troupe::commands {
namespace {

using routes::NpcNumber;

void find_rings(const routes::Cast& cast, std::vector<Flaw>& flaws) {
    // Each NPC is passed once, and notes from whom that walk started.
    std::unordered_map<NpcNumber, NpcNumber> reached_from;
    for (const auto& [first, npc] : cast.members()) {
        for (auto next = npc.leader; next && cast.contains(*next); next = cast.at(*next).leader) {
            if (const auto [earlier, is_new] = reached_from.emplace(*next, first); !is_new) {
                if (earlier->second == first) {
                    flaws.push_back(
                        {*next, fmt::format("NPC {} would {} itself, in a ring of followers",
                                            mark(*next), mark("follow"))});
                }
                break;
            }
        }
    }
}

void check_npc(const Scene& scene, NpcNumber number, const routes::Npc& npc,
               std::vector<Flaw>& flaws) {
    if (const auto fault = npc.route ? too_short_to_walk(scene, *npc.route) : std::nullopt) {
        flaws.push_back({number, *fault});
    }
    if (npc.leader && !scene.cast.contains(*npc.leader)) {
        flaws.push_back({number, fmt::format("NPC {} would follow NPC {}, who is not there",
                                             mark(number), mark(*npc.leader))});
    }
    if (!npc.key.empty() && scene.cast.with_key(npc.key) != number) {
        flaws.push_back({{}, fmt::format("Two NPCs would have the key {}", quote(npc.key))});
    }
}

void check_routes(const Scene& scene, const Settings& settings, std::vector<Flaw>& flaws) {
    std::set<std::string_view> names;
    for (const auto& [id, route] : scene.routes) {
        if (routes::number(id) > settings.max_routes ||
            route.waypoints.size() > settings.max_waypoints) {
            flaws.push_back({{},
                             fmt::format("Route {} would be beyond the setting {} or {}", mark(id),
                                         mark("max_routes"), mark("max_waypoints"))});
        }
        if (!route.name.empty() && !names.insert(route.name).second) {
            flaws.push_back(
                {{}, fmt::format("Two routes would have the name {}", quote(route.name))});
        }
    }
}

void check_routine(const Scene& scene, const Settings& settings, NpcNumber npc,
                   const routines::Routine& routine, std::vector<Flaw>& flaws) {
    const auto lacks = [&](std::string_view noun, const std::string& what) {
        flaws.push_back({{},
                         fmt::format("The routine of NPC {} would name {} {}, which is not there",
                                     mark(npc), noun, what)});
    };
    for (const std::string_view place : routine.places()) {
        if (!scene.town.places.contains(place)) {
            lacks("the place", mark(place));
        }
    }
    for (const std::string_view daypart : routine.dayparts()) {
        if (scene.town.timekeeping.daypart_named(daypart) == nullptr) {
            lacks("the daypart", mark(daypart));
        }
    }
    for (const routines::Rule& rule : routine.rules) {
        const auto& [route, leader] = std::pair{rule.duty.route, rule.duty.leader};
        if (leader && leader != routines::nobody && !scene.cast.contains(*leader)) {
            lacks("NPC", mark(*leader));
        }
        if (route && routes::number(*route) > settings.max_routes) {
            lacks("route", mark(*route));
        }
    }
}

void check_town(const Scene& scene, const Settings& settings, std::vector<Flaw>& flaws) {
    const auto need = [&](NpcNumber npc, std::string_view what) {
        if (!scene.cast.contains(npc)) {
            flaws.push_back(
                {{},
                 fmt::format("There would be {} for NPC {}, who is not there", what, mark(npc))});
        }
    };
    for (const auto& [npc, routine] : scene.town.routines) {
        need(npc, "a routine");
        check_routine(scene, settings, npc, routine, flaws);
    }
    for (const auto& [npc, conversation] : scene.town.conversations) {
        need(npc, "talk");
    }
    for (const auto& [npc, mode] : scene.story.modes) {
        need(npc, "a profile");
    }
    for (const auto& [key, place] : scene.town.places) {
        for (const routines::Spot& spot : place.spots) {
            if (spot.owner) {
                need(*spot.owner, "a spot");
            }
        }
    }
}

} // namespace

std::vector<Flaw> flaws_of(const Scene& scene, const Stage& stage) {
    std::vector<Flaw> flaws;
    for (const auto& excess : {too_many_npcs(scene.cast.members().size(), stage),
                               too_few_bodies(scene.cast.always_onstage(), stage)}) {
        if (excess) {
            flaws.push_back({{}, *excess});
        }
    }
    check_routes(scene, stage.settings(), flaws);
    for (const auto& [number, npc] : scene.cast.members()) {
        check_npc(scene, number, npc, flaws);
    }
    find_rings(scene.cast, flaws);
    check_town(scene, stage.settings(), flaws);
    return flaws;
}

std::optional<std::string> too_many_npcs(std::size_t npcs, const Stage& stage) {
    if (npcs <= stage.settings().max_npcs) {
        return std::nullopt;
    }
    return sentences(fmt::format("A map can have {}", count(stage.settings().max_npcs, "NPC")),
                     fmt::format("Remove one, or raise the setting {}", mark("max_npcs")));
}

std::optional<std::string> too_few_bodies(std::size_t always_onstage, const Stage& stage) {
    const auto bodies = stage.world().body_limit();
    if (!bodies || always_onstage <= *bodies) {
        return std::nullopt;
    }
    return sentences(fmt::format("That makes {}, and this server has bodies for {}",
                                 count(always_onstage, "NPC"), mark(*bodies)),
                     fmt::format("Do without {}", count(always_onstage - *bodies, "NPC")));
}

std::optional<std::string> too_short_to_walk(const Scene& scene, routes::RouteId route) {
    const std::size_t waypoints = scene.route(route).waypoints.size();
    if (waypoints >= routes::least_waypoints) {
        return std::nullopt;
    }
    return fmt::format("Route {} has {}, and an NPC needs at least {}", mark(route),
                       count(waypoints, "waypoint"), mark(routes::least_waypoints));
}

} // namespace troupe::commands
