#include "commands/writing/why.hpp"

#include "base/match.hpp"
#include "commands/writing/listings.hpp"
#include "commands/writing/routine_listings.hpp"

namespace troupe::commands {
namespace {

using routes::number;
using routes::Patrol;
using routes::Performer;
using routes::Presence;
using Cause = routes::Suspension::Cause;

template <class... Values>
std::string command(fmt::format_string<Values...> words, Values&&... values) {
    return mark("/npc " + fmt::format(words, std::forward<Values>(values)...));
}

std::string who_signals(const Scene& scene, std::string_view cue) {
    const std::string by_hand = fmt::format("{} raises it", command("signal {}", cue));
    for (const auto& [id, route] : scene.routes) {
        const auto found = std::ranges::find(route.waypoints, cue, &routes::Waypoint::signal);
        if (found != route.waypoints.end()) {
            return fmt::format("Waypoint {} of route {} signals that cue, or {}",
                               mark(found - route.waypoints.begin() + 1), mark(id), by_hand);
        }
    }
    return sentences("No waypoint signals that cue", by_hand);
}

std::string who_chose(const Scene& scene, const Performer& performer) {
    const routes::Npc& npc = performer.npc();
    const std::uint32_t self = number(performer.actor().npc);
    if (npc.leader && std::holds_alternative<Patrol>(performer.actor().activity)) {
        return fmt::format("It took over when its leader, {}, left the stage",
                           describe_npc(scene, *npc.leader));
    }
    if (!npc.has_activity()) {
        return sentences("Nobody has given it anything to do",
                         fmt::format("{} puts it on a route", command("edit {} route <id>", self)));
    }
    const std::string choice = npc.route    ? fmt::format("route {}", number(*npc.route))
                               : npc.leader ? fmt::format("follow {}", number(*npc.leader))
                                            : fmt::format("wander {}", npc.wander_radius);
    return fmt::format("An admin or a scene chose that, with {}",
                       command("edit {} {}", self, choice));
}

std::string explain_stall(const Performer& performer, routes::StallReason reason) {
    const auto left = performer.wait_left();
    return sentences(reason == routes::StallReason::no_path
                         ? "The game finds no path from where it stands"
                         : fmt::format("It got no nearer for {} seconds",
                                       routes::StallWatch::patience.count() / 1000),
                     left ? "It tries again in " + mark(*left) : "");
}

std::string stall_advice(const Performer& performer, const Patrol& patrol,
                         routes::StallReason reason) {
    const std::uint32_t route = number(patrol.id);
    return sentences(
        explain_stall(performer, reason),
        fmt::format(
            "{} tries again now, {} moves the waypoint to you, and {} looks at the whole route",
            command("resume {}", number(performer.actor().npc)),
            command("route {} tweak {} here", route, patrol.course.index + 1),
            command("route {} check", route)));
}

std::string patrol_outlook(const Scene& scene, const Performer& performer, const Patrol& patrol) {
    return match(
        patrol.phase,
        [&](Patrol::Walking) {
            const Vector gap =
                patrol.route->waypoints[patrol.course.index].position - performer.position();
            return fmt::format("It is {} units away, as the crow flies",
                               mark(std::round(std::sqrt(dot(gap, gap)))));
        },
        [&](const Patrol::Dwelling&) {
            return fmt::format("Its dwell ends in {}",
                               mark(performer.wait_left().value_or(routes::Time{})));
        },
        [&](const Patrol::Awaiting& awaiting) {
            return awaiting.awaited->name == routes::player_cue
                       ? fmt::format("It goes on when a player on foot is within {} units",
                                     mark(routes::guide_range))
                       : who_signals(scene, awaiting.awaited->name);
        },
        [&](Patrol::Holding) {
            return fmt::format("The route has the mode {} and ends there^8.^7 {} keeps it going, "
                               "and {} starts it again",
                               mark("once"), command("route {} loop", number(patrol.id)),
                               command("restart {}", number(performer.actor().npc)));
        },
        [&](Patrol::Stalled stalled) { return stall_advice(performer, patrol, stalled.reason); });
}

std::string follow_outlook(const Stage& stage, const Performer& performer,
                           const routes::Follow& follow) {
    const std::string leader = describe_npc(stage.scene(), follow.leader);
    if (const auto left = performer.wait_left()) {
        return fmt::format("It cannot reach {}, and tries again in {}, or at once after {}", leader,
                           mark(*left), command("resume {}", number(performer.actor().npc)));
    }
    return fmt::format("{} is {}", leader, describe_activity(stage, follow.leader));
}

std::string travel_outlook(const Performer& performer, const routes::Travel& travel) {
    if (!travel.stalled) {
        return "";
    }
    const std::uint32_t self = number(performer.actor().npc);
    const std::string& place = performer.actor().errand->place;
    return sentences(explain_stall(performer, *travel.stalled),
                     fmt::format("{} tries again now, and {} moves its goal to you",
                                 command("resume {}", self),
                                 place.empty() ? command("edit {} here", self)
                                               : command("place {} here", place)));
}

std::string standing_outlook(const Performer& performer) {
    const routes::Duty duty = performer.duty();
    if (duty.route) {
        return fmt::format("It sets off once {} has recorded enough",
                           command("route {} add", number(*duty.route)));
    }
    return duty.leader
               ? fmt::format("{} gives it another leader", command("rule {} edit <id> follow <npc>",
                                                                   number(performer.actor().npc)))
               : "";
}

/// What it is waiting for.
std::string outlook(const Stage& stage, const Performer& performer) {
    const routes::Actor& actor = performer.actor();
    const std::string& entrance = performer.npc().enter;
    if (actor.presence == Presence::offstage) {
        return entrance.empty()
                   ? fmt::format("It left at a {} waypoint, and {} brings it back", mark("remove"),
                                 command("restart {}", number(actor.npc)))
                   : who_signals(stage.scene(), entrance);
    }
    if (actor.presence == Presence::absent) {
        return "";
    }
    if (actor.presence == Presence::returning) {
        return fmt::format(
            "Its body died, or the game has none to spare^8.^7 It asks for one in {}",
            mark(actor.return_time - stage.now()));
    }
    if (performer.is_suspended(Cause::paused)) {
        return fmt::format("An admin paused it, and {} lets it go on",
                           command("resume {}", number(actor.npc)));
    }
    if (performer.is_suspended(Cause::greeting)) {
        return fmt::format(
            "It goes on when the player leaves, or after {} seconds^8.^7 {} ends the habit",
            routes::Greeter::patience.count() / 1000,
            command("edit {} greet none", number(actor.npc)));
    }
    return match(
        actor.activity,
        [&](const Patrol& patrol) { return patrol_outlook(stage.scene(), performer, patrol); },
        [&](const routes::Follow& follow) { return follow_outlook(stage, performer, follow); },
        [&](const routes::Travel& travel) { return travel_outlook(performer, travel); },
        [&](routes::Stand) { return standing_outlook(performer); },
        [&](routes::Wander) {
            const auto left = performer.wait_left();
            return left ? "It strolls on in " + mark(*left) : "";
        });
}

} // namespace

Reply explain(Stage& stage, routes::NpcNumber npc) {
    const Performer performer = stage.director().performer(npc);
    Reply reply = Reply::ok(
        fmt::format("{} is {}", describe_npc(stage.scene(), npc), describe_activity(stage, npc)));
    reply.append(explain_routine(stage, npc));
    if (!performer.actor().errand && (reply.lines.size() == 1 || performer.npc().has_activity())) {
        reply.add(who_chose(stage.scene(), performer));
    }
    if (std::string line = outlook(stage, performer); !line.empty()) {
        reply.add(std::move(line));
    }
    if (performer.actor().presence == Presence::distant) {
        reply.add(fmt::format(
            "It gets a body when a player is within {} and the game has one to spare",
            stage.settings().presence_range > 0 ? count(stage.settings().presence_range, "unit")
                                                : "any distance"));
    }
    if (performer.npc().name.empty()) {
        reply.add(fmt::format("It cannot speak until it has a name: {}",
                              command("edit {} name <text>", number(npc))));
    }
    return reply;
}

std::string describe_stall(const Scene& scene, routes::NpcNumber npc,
                           const routes::order::Stall& stall, const routes::Outbox& texts) {
    // In the order of `routes::Stuck`.
    constexpr std::array sequels{"It stays there", "It keeps trying", "It skips the waypoint",
                                 "It is put on the waypoint"};
    std::string goal = "its leader";
    if (stall.place) {
        const std::string_view place = texts.text(*stall.place);
        goal = place.empty() ? "where its routine sends it" : mark(place);
    } else if (stall.waypoint > 0) {
        goal = fmt::format("waypoint {} of route {}", mark(stall.waypoint), mark(stall.route));
    }
    return sentences(fmt::format("{} {} on the way to {} ({})", describe_npc(scene, npc),
                                 mark("stalled"), goal, describe(stall.reason)),
                     fmt::format("{}, and {} tells more",
                                 sequels.at(static_cast<std::size_t>(stall.sequel)),
                                 command("why {}", number(npc))));
}

} // namespace troupe::commands
