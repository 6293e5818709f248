#include "commands/stage/flaws.hpp"

#include "commands/writing/reply.hpp"

#include <unordered_map>

namespace troupe::commands {
namespace {

using routes::NpcNumber;

/// An NPC that is offstage without an entrance cue does, since a restart brings it back.
bool always_needs_a_body(const routes::Npc* npc, bool has_routine) {
    return npc != nullptr && npc->enter.empty() && !(has_routine && npc->follows_routine);
}

std::size_t always_onstage(const Scene& scene) {
    return static_cast<std::size_t>(
        std::ranges::count_if(scene.cast.members(), [&](const auto& entry) {
            return always_needs_a_body(&entry.second, scene.town.routines.contains(entry.first));
        }));
}

std::optional<std::string> too_few_bodies(std::size_t needed, const Stage& stage) {
    const auto bodies = stage.world().body_limit();
    if (!bodies || needed <= *bodies) {
        return std::nullopt;
    }
    return sentences(fmt::format("That makes {}, and this server has bodies for {}",
                                 count(needed, "NPC"), mark(*bodies)),
                     fmt::format("Do without {}", count(needed - *bodies, "NPC")));
}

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
    for (const auto& [npc, household] : scene.story.households) {
        need(npc, "a home");
    }
    for (const auto& [npc, person] : scene.town.people) {
        need(npc, "a life");
        need(person.spouse.value_or(npc), "a spouse");
        for (const std::string& place : {person.household.home, person.household.job}) {
            if (!place.empty() && !scene.town.places.contains(place)) {
                flaws.push_back({{},
                                 fmt::format("NPC {} would live or work at {}, which is not there",
                                             mark(npc), mark(place))});
            }
        }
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
                               too_few_bodies(always_onstage(scene), stage)}) {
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

std::optional<std::string> too_few_bodies_after(const Change& change, const Stage& stage) {
    const Scene& scene = stage.scene();
    std::map<NpcNumber, std::pair<const routes::Npc*, bool>> touched;
    const auto as_it_is = [&](NpcNumber npc) {
        return std::pair{scene.cast.contains(npc) ? &scene.cast.at(npc) : nullptr,
                         scene.town.routines.contains(npc)};
    };
    for (const NpcEdit& edit : change.npcs) {
        touched.emplace(edit.number, as_it_is(edit.number)).first->second.first =
            edit.after ? &*edit.after : nullptr;
    }
    for (const auto& edit : change.routines) {
        touched.emplace(edit.key, as_it_is(edit.key)).first->second.second = edit.after.has_value();
    }
    int more = 0;
    for (const auto& [npc, after] : touched) {
        more += int{std::apply(always_needs_a_body, after)} -
                int{std::apply(always_needs_a_body, as_it_is(npc))};
    }
    return more > 0 && stage.world().body_limit()
               ? too_few_bodies(always_onstage(scene) + static_cast<std::size_t>(more), stage)
               : std::nullopt;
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
