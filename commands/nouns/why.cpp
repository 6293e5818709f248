#include "commands/nouns/why.hpp"

#include "base/match.hpp"
#include "commands/nouns/activity.hpp"
#include "commands/reply/names.hpp"
#include "commands/reply/obstacle.hpp"
#include "routes/post.hpp"
#include "routes/talking.hpp"
#include "routes/travel.hpp"
#include "stage/scene/mentions.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

using routes::LiveNpc;
using routes::Patrol;
using routes::Presence;

std::string who_signals(const Scene& scene, std::string_view cue) {
    const std::string by_hand = fmt::format("{} raises it", mark_command("signal {}", cue));
    for (const auto& [id, route] : scene.routes) {
        const auto found = std::ranges::find(
            route.waypoints, cue, [](const auto& each) { return each.word_for("signal"); });
        if (found != route.waypoints.end()) {
            return fmt::format("Waypoint {} of route {} signals that cue, or {}",
                               mark(found - route.waypoints.begin() + 1), mark(id), by_hand);
        }
    }
    if (const auto raiser = raiser_of(cue, scene)) {
        return fmt::format("That cue comes from {}, or {}", *raiser, by_hand);
    }
    return sentences("No waypoint signals that cue", by_hand);
}

std::string who_chose(const Scene& scene, const LiveNpc& live) {
    const routes::Npc& npc = live.record();
    const std::uint32_t self = number(live.number());
    if (npc.duty.leader && std::holds_alternative<Patrol>(live.activity())) {
        return fmt::format("It took over when its leader, {}, left the stage",
                           describe_npc(scene, *npc.duty.leader));
    }
    if (npc.duty.is_idle()) {
        return sentences(
            "Nobody has given it anything to do",
            fmt::format("{} puts it on a route", mark_command("edit {} route <id>", self)));
    }
    const std::string choice = npc.duty.route ? fmt::format("route {}", number(*npc.duty.route))
                               : npc.duty.leader
                                   ? fmt::format("follow {}", number(*npc.duty.leader))
                                   : fmt::format("wander {}", npc.duty.wander_radius);
    return fmt::format("An admin or a scene chose that, with {}",
                       mark_command("edit {} {}", self, choice));
}

std::string cause_of_stall(const LiveNpc& live, routes::StallReason reason, Vector goal) {
    const routes::Measure drop = live.cast().world.drop_at(goal);
    const std::string symptom = reason == routes::StallReason::no_path
                                    ? "The game finds no path from where it stands"
                                    : fmt::format("It got no nearer for {} seconds",
                                                  routes::StallWatch::patience.count() / 1000);
    if (drop.answer == routes::Measure::Answer::no) {
        return symptom + ": its goal is in a wall";
    }
    return drop.length > routes::pit_depth ? symptom + ": its goal has no safe floor under it"
                                           : symptom;
}

std::string explain_stall(const LiveNpc& live, routes::StallReason reason, Vector goal) {
    const auto left = live.wait_left();
    return sentences(cause_of_stall(live, reason, goal),
                     left ? "It tries again in " + mark(*left) : "");
}

std::string straying_outlook(const LiveNpc& live) {
    const routes::Post& post = live.state().post;
    const Vector goal = post.position.value();
    if (post.phase == routes::Post::Phase::cut_off) {
        return sentences(cause_of_stall(live, post.obstacle, goal),
                         fmt::format("It keeps trying, and {} puts it on its mark",
                                     mark_command("restart {}", number(live.number()))));
    }
    return fmt::format("It was moved from {}, and {}", mark(goal),
                       post.phase == routes::Post::Phase::yielding
                           ? "waits for whoever stands there to leave"
                           : "walks back");
}

std::string stall_advice(const LiveNpc& live, const Patrol& patrol, routes::StallReason reason) {
    const std::uint32_t route = number(patrol.id);
    return sentences(
        explain_stall(live, reason, patrol.route->waypoints[patrol.course.index].position),
        fmt::format(
            "{} tries again now, {} moves the waypoint to you, and {} looks at the whole route",
            mark_command("resume {}", number(live.number())),
            mark_command("route {} tweak {} here", route, patrol.course.index + 1),
            mark_command("route {} check", route)));
}

std::string patrol_outlook(const Scene& scene, const LiveNpc& live, const Patrol& patrol) {
    return match(
        patrol.phase,
        [&](Patrol::Walking) {
            const Vector gap =
                patrol.route->waypoints[patrol.course.index].position - live.position();
            return fmt::format("It is {} units away, as the crow flies",
                               mark(std::round(length(gap))));
        },
        [&](const Patrol::Dwelling&) {
            return fmt::format("Its dwell ends in {}", mark(live.wait_left().value_or(Time{})));
        },
        [&](const Patrol::Awaiting& awaiting) {
            return awaiting.awaited->name == routes::player_cue
                       ? fmt::format(
                             "It goes on when a player on foot is within {} units and in sight",
                             mark(routes::guide_range))
                       : who_signals(scene, awaiting.awaited->name);
        },
        [&](Patrol::Holding) {
            return sentences(fmt::format("The route has the mode {} and ends there", mark("once")),
                             fmt::format("{} keeps it going, and {} starts it again",
                                         mark_command("route {} loop", number(patrol.id)),
                                         mark_command("restart {}", number(live.number()))));
        },
        [&](Patrol::Stalled stalled) { return stall_advice(live, patrol, stalled.reason); });
}

std::string follow_outlook(const Stage& stage, const LiveNpc& live, const routes::Follow& follow) {
    const bool of_player = follow.leader == NpcNumber{};
    const std::string leader =
        of_player ? "the player" : describe_npc(stage.scene(), follow.leader);
    if (const auto left = live.wait_left()) {
        return fmt::format("It cannot reach {}, and tries again in {}, or at once after {}", leader,
                           mark(*left), mark_command("resume {}", number(live.number())));
    }
    return of_player
               ? "It is released when that player leaves or spectates"
               : fmt::format("{} is {}", leader, describe_activity(stage.live(), follow.leader));
}

std::string travel_outlook(const LiveNpc& live, const routes::Travel& travel) {
    if (!travel.stalled) {
        return "";
    }
    const std::uint32_t self = number(live.number());
    const std::string stall =
        explain_stall(live, *travel.stalled, routes::travelling::goal_of(live));
    if (live.order() != nullptr) {
        return sentences(stall, mark_command("appear {} <where>", self) + " puts it there at once");
    }
    const std::string& place = live.errand()->place;
    return sentences(stall, fmt::format("{} tries again now, and {} moves its goal to you",
                                        mark_command("resume {}", self),
                                        place.empty() ? mark_command("edit {} here", self)
                                                      : mark_command("place {} here", place)));
}

std::string standing_outlook(const LiveNpc& live) {
    const routes::Duty& duty = live.duty();
    if (duty.route) {
        return fmt::format("It sets off once {} has recorded enough",
                           mark_command("route {} add", number(*duty.route)));
    }
    return duty.leader
               ? fmt::format("{} gives it another leader",
                             mark_command("rule {} edit <id> follow <npc>", number(live.number())))
               : "";
}

/// What lies beneath its orders.
std::string own_business(const LiveNpc& live) {
    const routes::Duty& duty = live.record().duty;
    if (live.errand() != nullptr || live.order()->suspended.errand) {
        return "its routine";
    }
    if (const auto* patrol = std::get_if<Patrol>(&live.beneath_orders().activity())) {
        return fmt::format("waypoint {} of route {}", mark(patrol->course.index + 1),
                           mark(patrol->id));
    }
    return duty.leader ? "following NPC " + mark(*duty.leader)
                       : (duty.wander_radius > 0 ? "wandering" : "where it stood");
}

/// What it is waiting for.
std::string outlook(const Stage& stage, const LiveNpc& live) {
    const routes::NpcState& state = live.state();
    const std::string& entrance = live.record().enter;
    if (state.presence == Presence::offstage) {
        return entrance.empty()
                   ? fmt::format("It left at a {} waypoint, and {} brings it back", mark("remove"),
                                 mark_command("restart {}", number(state.npc)))
                   : who_signals(stage.scene(), entrance);
    }
    if (state.presence == Presence::vanished) {
        return mark_command("appear {}", number(state.npc)) + " brings it back";
    }
    if (state.presence == Presence::absent) {
        return "";
    }
    if (state.presence == Presence::returning) {
        return sentences("Its body died, or the game has none to spare",
                         "It asks for one in " + mark(state.return_time - stage.live().now));
    }
    if (live.under<routes::Pause>() != nullptr) {
        return fmt::format("An admin paused it, and {} lets it go on",
                           mark_command("resume {}", number(state.npc)));
    }
    if (live.under<routes::Talk>() != nullptr) {
        return fmt::format("It goes on when the player walks off, or says nothing for {} seconds",
                           routes::talking::patience.count() / 1000);
    }
    if (live.under<routes::Greeting>() != nullptr) {
        return sentences(fmt::format("It goes on when the player leaves, or after {} seconds",
                                     routes::Greeter::patience.count() / 1000),
                         mark_command("edit {} greet none", number(state.npc)) + " ends the habit");
    }
    return match(
        live.activity(),
        [&](const Patrol& patrol) { return patrol_outlook(stage.scene(), live, patrol); },
        [&](const routes::Follow& follow) { return follow_outlook(stage, live, follow); },
        [&](const routes::Travel& travel) { return travel_outlook(live, travel); },
        [&](routes::Stand) { return standing_outlook(live); },
        [&](routes::Wander) {
            const auto left = live.wait_left();
            return left ? "It strolls on in " + mark(*left) : "";
        });
}

bool is_off_its_post(const LiveNpc& live) {
    return live.has_body() && live.state().post.phase != routes::Post::Phase::kept &&
           routes::posts::is_kept(live.state());
}

/// Where it has failed to get to. Nothing unless that is what it now waits for.
std::optional<Vector> unreached_goal(const LiveNpc& live) {
    using Goal = std::optional<Vector>;
    const routes::Post& post = live.state().post;
    if (is_off_its_post(live) && post.phase == routes::Post::Phase::cut_off) {
        return post.position.value();
    }
    if (!live.state().is_active() || live.is_held()) {
        return std::nullopt;
    }
    return match(
        live.activity(),
        [&](const Patrol& patrol) {
            return std::holds_alternative<Patrol::Stalled>(patrol.phase)
                       ? Goal{patrol.route->waypoints[patrol.course.index].position}
                       : std::nullopt;
        },
        [&](const routes::Follow& follow) {
            const bool of_player = follow.leader == NpcNumber{} && live.order() != nullptr;
            return live.wait_left()
                       ? live.cast().position_of(of_player ? live.order()->figure
                                                           : routes::Figure{follow.leader})
                       : std::nullopt;
        },
        [&](const routes::Travel& travel) {
            return travel.stalled ? Goal{routes::travelling::goal_of(live)} : std::nullopt;
        },
        [](routes::Stand) { return Goal{}; }, [](routes::Wander) { return Goal{}; });
}

std::string obstacle_before(const LiveNpc& live) {
    const auto goal = unreached_goal(live);
    return goal ? describe_obstacle(live.cast().world, live.position(), *goal) : "";
}

} // namespace

Reply explain(Stage& stage, NpcNumber npc, ObstacleSearch search) {
    const LiveNpc live = stage.npc(npc).on_top();
    Reply reply = Reply::ok(fmt::format("{} is {}", describe_npc(stage.scene(), npc),
                                        describe_activity(stage.live(), npc)));
    if (live.order() != nullptr) {
        reply.add(fmt::format("Orders come first, and after {} it goes back to {}",
                              mark_command("release {}", number(npc)), own_business(live)));
    }
    reply.append(explain_routine(stage, npc));
    if (live.errand() == nullptr && live.order() == nullptr &&
        (reply.lines.size() == 1 || !live.record().duty.is_idle())) {
        reply.add(who_chose(stage.scene(), live));
    }
    if (std::string line = outlook(stage, live); !line.empty()) {
        reply.add(std::move(line));
    }
    if (is_off_its_post(live)) {
        reply.add(straying_outlook(live));
    }
    if (std::string line = search == ObstacleSearch::run ? obstacle_before(live) : "";
        !line.empty()) {
        reply.add(std::move(line));
    }
    if (live.state().presence == Presence::distant) {
        const auto range = stage.limits().settings.presence_range;
        reply.add(
            fmt::format("It gets a body when {}the game has one to spare",
                        range > 0 ? "a player is within " + count(range, "unit") + " and " : ""));
    }
    if (live.record().name.empty()) {
        reply.add(fmt::format("It cannot speak until it has a name: {}",
                              mark_command("edit {} name <text>", number(npc))));
    }
    return reply;
}

std::string describe_stall(const Scene& scene, NpcNumber npc, const routes::message::Stall& stall,
                           const routes::Outbox& texts) {
    // In the order of `routes::Stuck`.
    constexpr std::array sequels{"It stays there", "It keeps trying", "It skips the waypoint",
                                 "It is put on the waypoint"};
    std::string goal = "its leader";
    if (stall.place) {
        const std::string_view place = texts.text(*stall.place);
        const char* nameless = stall.ordered ? "where it was sent" : "where its routine sends it";
        goal = place.empty() ? nameless : mark(place);
    } else if (stall.waypoint > 0) {
        goal = fmt::format("waypoint {} of route {}", mark(stall.waypoint), mark(stall.route));
    }
    return sentences(fmt::format("{} {} on the way to {} ({})", describe_npc(scene, npc),
                                 mark("stalled"), goal, describe(stall.reason)),
                     fmt::format("{}, and {} tells more",
                                 sequels.at(static_cast<std::size_t>(stall.sequel)),
                                 mark_command("why {}", number(npc))));
}

} // namespace troupe::commands
