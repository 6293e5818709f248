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
