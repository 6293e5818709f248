#include "commands/writing/listings.hpp"

#include "base/match.hpp"
#include "commands/verbs/waypoint_options.hpp"
#include "commands/writing/scene_text.hpp"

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
        [&](const Patrol::Dwelling& dwelling) {
            return (dwelling.moved_on ? "waiting to go to " : "waiting at ") + waypoint;
        },
        [&](const Patrol::Awaiting& awaiting) {
            const std::string_view cue = awaiting.awaited->name;
            return fmt::format("waiting for {} at {}",
                               cue == routes::player_cue ? "a player" : "the cue " + mark(cue),
                               waypoint);
        },
        [&](Patrol::Holding) { return "holding at " + waypoint; },
        [&](Patrol::Stalled stalled) {
            return fmt::format("{} on the way to {} ({})", mark("stalled"), waypoint,
                               describe(stalled.reason));
        });
}

std::string describe_travel(const routes::Errand& errand, const routes::Travel& travel) {
    if (travel.lingering) {
        return "playing " + mark(errand.emote);
    }
    const bool leaves = errand.purpose == routes::Errand::Purpose::leave;
    const std::string goal = !errand.place.empty() ? mark(errand.place)
                             : errand.stand        ? mark(errand.stand->position)
                                            : fmt::format("its mark{}", leaves ? ", to leave" : "");
    return travel.stalled ? fmt::format("{} on the way to {} ({})", mark("stalled"), goal,
                                        describe(*travel.stalled))
                          : "walking to " + goal;
}

std::string describe_standing(const routes::Actor& actor) {
    const routes::Duty duty = actor.errand ? actor.errand->duty : routes::Duty{};
    if (duty.route) {
        return fmt::format("{}, since route {} has fewer than {} waypoints", mark("stalled"),
                           mark(*duty.route), mark(routes::least_waypoints));
    }
    if (duty.leader) {
        return fmt::format("{}, since the leader whom it should follow was removed",
                           mark("stalled"));
    }
    return actor.held_emote.empty() ? "standing"
                                    : "standing, in the pose " + mark(actor.held_emote);
}

std::string describe_following(const Stage& stage, const routes::Follow& follow) {
    const bool away = stage.director().actor(follow.leader).presence == Presence::offstage ||
                      stage.director().actor(follow.leader).presence == Presence::absent;
    return fmt::format("following NPC {}{}", mark(follow.leader),
                       away                ? ", but waiting, since its leader is not onstage"
                       : follow.stalls > 1 ? ", but " + mark("stalled")
                                           : "");
}

std::string npc_line(const Stage& stage, NpcNumber npc) {
    return fmt::format("{}: {}", describe_npc(stage.scene(), npc), describe_activity(stage, npc));
}

using Walkers = std::map<routes::RouteId, std::vector<NpcNumber>>;

Walkers walkers_of(const Stage& stage) {
    Walkers walkers;
    // Not by their records: a follower may have taken the route over.
    for (const routes::Actor& actor : stage.director().theatre().actors) {
        if (const auto* patrol = std::get_if<Patrol>(&actor.activity)) {
            walkers[patrol->id].push_back(actor.npc);
        }
    }
    for (auto& [route, npcs] : walkers) {
        std::ranges::sort(npcs);
    }
    return walkers;
}

void add_route(Page& page, const Stage& stage, routes::RouteId id,
               const std::vector<NpcNumber>& walkers) {
    const routes::Route& route = stage.scene().route(id);
    page.add([&] {
        return fmt::format(
            "Route {}{}: {}{}, {}, {}", mark(id),
            route.name.empty() ? "" : " (" + mark(route.name) + ")", mark(word_of(route.mode)),
            route.stuck == routes::Stuck::hold ? "" : ", stuck " + mark(word_of(route.stuck)),
            count(route.waypoints.size(), "waypoint"), count(walkers.size(), "NPC"));
    });
    for (std::size_t index = 0; index < route.waypoints.size(); ++index) {
        page.add([&] { return "  " + describe_waypoint(route, index); });
    }
    for (const NpcNumber npc : walkers) {
        page.add([&] { return "  " + npc_line(stage, npc); });
    }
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

std::string describe_npcs(const Scene& scene, const std::vector<NpcNumber>& npcs) {
    constexpr std::size_t most_named = 4;
    const bool few = npcs.size() <= most_named;
    std::vector<std::string> each;
    each.reserve(npcs.size());
    for (const NpcNumber npc : npcs) {
        each.push_back(few ? describe_npc(scene, npc) : fmt::to_string(routes::number(npc)));
    }
    return few ? fmt::format("{}", fmt::join(each, ", ")) : "NPC " + list_of(each);
}

std::string describe_activity(const Stage& stage, NpcNumber npc) {
    const routes::Actor& actor = stage.director().actor(npc);
    const std::string& entrance = stage.scene().cast.at(npc).enter;
    if (actor.presence == Presence::returning) {
        return "waiting for a body";
    }
    if (actor.presence == Presence::offstage) {
        return entrance.empty() ? "offstage" : "offstage, waiting for the cue " + mark(entrance);
    }
    if (actor.presence == Presence::absent) {
        return actor.suspension ? "absent, and " + mark("paused") : "absent";
    }
    std::string doing = match(
        actor.activity, [&](routes::Stand) { return describe_standing(actor); },
        [](const Patrol& patrol) { return describe_patrol(patrol); },
        [&](routes::Wander) {
            return std::string{actor.errand ? "wandering" : "wandering around its mark"};
        },
        [&](const routes::Follow& follow) { return describe_following(stage, follow); },
        [&](const routes::Travel& travel) { return describe_travel(*actor.errand, travel); });
    if (actor.errand && actor.errand->arrived && !actor.errand->place.empty()) {
        doing = fmt::format("at {}, {}", mark(actor.errand->place), doing);
    }
    if (actor.presence == Presence::distant) {
        doing += ", without a body";
    }
    if (!actor.suspension) {
        return doing;
    }
    const bool paused = actor.suspension->cause == routes::Suspension::Cause::paused;
    return fmt::format("{} while {}", paused ? mark("paused") : "greeting a player", doing);
}

std::string describe_change(const Change& change) {
    std::vector<std::string> touched;
    touched.reserve(change.routes.size() + change.npcs.size());
    for (const RouteEdit& edit : change.routes) {
        touched.push_back(fmt::format("route {}", routes::number(edit.id)));
    }
    for (const NpcEdit& edit : change.npcs) {
        touched.push_back(fmt::format("NPC {}", routes::number(edit.number)));
    }
    for_each_table([&](auto edits, auto /*table_of*/, std::string_view noun) {
        for (const auto& edit : change.*edits) {
            touched.push_back(without_colours(fmt::format("{} {}", noun, mark(edit.key))));
        }
    });
    if (change.timekeeping ||
        (change.clock && (touched.empty() || change.clock->after != change.clock->before))) {
        touched.emplace_back("the clock");
    }
    return fmt::format("That changed {}", list_of(touched));
}

std::string describe_waypoint(const routes::Route& route, std::size_t index) {
    return fmt::format("waypoint {}: {}", mark(index + 1),
                       write_for_reply(options_of(waypoint_options(), route.waypoints[index])));
}

std::string describe_scene(const Scene& scene) {
    const std::size_t places = scene.town.places.size();
    return fmt::format("{}{} and {}", places > 0 ? count(places, "place") + ", " : "",
                       count(scene.routes.size(), "route"),
                       count(scene.cast.members().size(), "NPC"));
}

Listing list_npcs(const Stage& stage) {
    return [&stage](Page& page) {
        for (const auto& entry : stage.scene().cast.members()) {
            page.add([&] { return npc_line(stage, entry.first); });
        }
    };
}

Listing list_routes(const Stage& stage) {
    return [&stage](Page& page) {
        Walkers walkers = walkers_of(stage);
        for (const auto& [id, route] : stage.scene().routes) {
            add_route(page, stage, id, walkers[id]);
        }
    };
}

Listing list_route(const Stage& stage, routes::RouteId id) {
    return [&stage, id](Page& page) { add_route(page, stage, id, walkers_of(stage)[id]); };
}

} // namespace troupe::commands
