#include "routes/patrol.hpp"

#include "routes/backoff.hpp"
#include "routes/direction.hpp"
#include "routes/follow.hpp"

namespace troupe::routes::patrolling {
namespace {

const Waypoint& waypoint_of(const Patrol& patrol) {
    return patrol.route->waypoints.at(patrol.course.index);
}

Cue* awaited_at(const Performer& performer, const Waypoint& waypoint) {
    return waypoint.await.empty() ? nullptr : &performer.theatre().cues.named(waypoint.await);
}

/// The visit that it is in the middle of, or null.
template <class AnyPatrol>
auto* ending_of(AnyPatrol& patrol) {
    using Ending =
        std::conditional_t<std::is_const_v<AnyPatrol>, const Patrol::Ending, Patrol::Ending>;
    Ending* dwelling = std::get_if<Patrol::Dwelling>(&patrol.phase);
    return dwelling != nullptr ? dwelling : std::get_if<Patrol::Awaiting>(&patrol.phase);
}

void walk_on(const Performer& performer, Patrol& patrol) {
    if (const auto next = next_course(*patrol.route, patrol.course)) {
        patrol.course = *next;
        walk(performer, patrol);
    } else {
        patrol.phase = Patrol::Holding{};
        performer.settle();
    }
}

void leave(const Performer& performer, Patrol& patrol, Patrol::Ending ending) {
    if (ending.exit) {
        performer.end_emote();
    }
    if (ending.remove) {
        const auto next =
            ending.moved_on ? std::nullopt : next_course(*patrol.route, patrol.course);
        following::hand_over(performer, {patrol.route, patrol.id, next.value_or(patrol.course)});
        direction::go_offstage(performer);
    } else if (ending.moved_on) {
        walk(performer, patrol);
    } else {
        walk_on(performer, patrol);
    }
}

/// The dwell is over: it leaves, unless it must still wait for a cue or a player.
void await_or_leave(const Performer& performer, Patrol& patrol, Patrol::Ending ending) {
    constexpr Time between_looks{100};
    Cue* cue = ending.awaited;
    const bool for_player = cue != nullptr && cue->name == player_cue;
    if (cue == nullptr ||
        (for_player ? performer.theatre().audience.anyone_near(performer.position(), guide_range)
                    : performer.actor().cues.take(*cue))) {
        leave(performer, patrol, ending);
        return;
    }
    patrol.phase = Patrol::Awaiting{ending};
    if (for_player) {
        performer.wait_for(between_looks);
    } else {
        performer.settle();
        cue->waiting.push_back(performer.index());
    }
}

/// Goes on with the visit now or, if the NPC is on hold, as soon as it no longer is.
void go_on_when_free(const Performer& performer, Patrol& patrol, Patrol::Ending ending) {
    if (performer.actor().suspension || !performer.is_active()) {
        patrol.phase = Patrol::Dwelling{ending};
        performer.wait_for({});
    } else {
        await_or_leave(performer, patrol, ending);
    }
}

/// Skipping and teleporting give way to waiting when they lead nowhere, or they would never rest.
Stuck sequel_of(const Performer& performer, const Patrol& patrol) {
    const Route& route = *patrol.route;
    // Nobody watches over a routine, to wake its NPC.
    if (route.stuck == Stuck::hold && performer.actor().errand) {
        return Stuck::retry;
    }
    if (route.stuck == Stuck::skip && !next_course(route, patrol.course)) {
        return Stuck::hold;
    }
    const bool futile =
        (route.stuck == Stuck::skip && patrol.stalls >= 2 * route.waypoints.size()) ||
        (route.stuck == Stuck::teleport && patrol.stalls > 0);
    return futile ? Stuck::retry : route.stuck;
}

void follow_deletion(const Performer& performer, Patrol& patrol, const Route& before) {
    const auto next = next_remaining_course(before, *patrol.route, patrol.course);
    const auto last = static_cast<std::uint32_t>(patrol.route->waypoints.size() - 1);
    patrol.course = next.value_or(Course{.index = last});
    if (auto* ending = ending_of(patrol)) {
        ending->moved_on = next.has_value();
        // A cue that belonged to a deleted waypoint holds nobody.
        ending->awaited = nullptr;
        if (std::holds_alternative<Patrol::Awaiting>(patrol.phase)) {
            go_on_when_free(performer, patrol, *ending);
        }
    } else if (next) {
        walk(performer, patrol);
    } else {
        performer.stop();
        walk_on(performer, patrol);
    }
}

} // namespace

void walk(const Performer& performer, Patrol& patrol) {
    const Waypoint& waypoint = waypoint_of(patrol);
    patrol.phase = Patrol::Walking{};
    performer.walk_to(waypoint.position, waypoint.speed.value_or(performer.actor().speed));
}

void prefetch(const Patrol& patrol) {
    constexpr std::size_t cache_line = 64;
    const auto& waypoints = patrol.route->waypoints;
    const auto* waypoint = reinterpret_cast<const char*>(&waypoints[patrol.course.index]);
    for (std::size_t offset = 0; offset < sizeof(Waypoint) + cache_line; offset += cache_line) {
        __builtin_prefetch(waypoint + std::min(offset, sizeof(Waypoint) - 1));
    }
    __builtin_prefetch(
        &waypoints[next_course(*patrol.route, patrol.course).value_or(Course{}).index]);
}

void arrive(const Performer& performer, Patrol& patrol) {
    Theatre& theatre = performer.theatre();
    const Waypoint& waypoint = waypoint_of(patrol);
    const Patrol::Ending ending{awaited_at(performer, waypoint), waypoint.exit, waypoint.remove};
    const Time dwell = theatre.chance.within(waypoint.dwell);
    performer.actor().last_reached = Placement{waypoint.position, waypoint.yaw.value_or(0)};
    patrol.stalls = 0;

    performer.report(order::Arrive{patrol.id, patrol.course.index + 1});
    if (waypoint.yaw && (dwell > Time{} || ending.awaited != nullptr ||
                         !next_course(*patrol.route, patrol.course))) {
        performer.face(*waypoint.yaw);
    }
    if (!waypoint.emote.empty()) {
        performer.play(waypoint.emote);
    }
    if (!waypoint.say.empty()) {
        performer.say(waypoint.say, LineKind::waypoint);
    }
    if (!waypoint.signal.empty()) {
        theatre.signalled.push_back(&theatre.cues.named(waypoint.signal));
    }
    if (dwell > Time{}) {
        patrol.phase = Patrol::Dwelling{ending};
        performer.wait_for(dwell);
    } else {
        await_or_leave(performer, patrol, ending);
    }
}

void end_wait(const Performer& performer, Patrol& patrol) {
    if (const auto* ending = ending_of(patrol)) {
        await_or_leave(performer, patrol, *ending);
    } else if (patrol.route->stuck == Stuck::skip) {
        walk_on(performer, patrol);
    } else {
        walk(performer, patrol);
    }
}

void stall(const Performer& performer, Patrol& patrol, StallReason reason) {
    const Stuck sequel = sequel_of(performer, patrol);
    const Time rest = back_off(patrol.stalls, Time{2000}, Time{60'000});
    patrol.phase = Patrol::Stalled{reason};
    performer.stop();
    performer.report(order::Stall{patrol.id, patrol.course.index + 1, reason, sequel,
                                  !std::exchange(patrol.admins_told, true)});
    if (sequel == Stuck::retry) {
        performer.wait_for(rest);
    } else if (sequel == Stuck::skip) {
        walk_on(performer, patrol);
    } else if (sequel == Stuck::teleport) {
        const Waypoint& waypoint = waypoint_of(patrol);
        performer.place({waypoint.position,
                         waypoint.yaw.value_or(yaw_of(waypoint.position - performer.position()))});
        walk(performer, patrol);
    }
}

bool release(const Performer& performer, Patrol& patrol, Cue& cue) {
    const auto* awaiting = std::get_if<Patrol::Awaiting>(&patrol.phase);
    if (awaiting == nullptr || awaiting->awaited != &cue) {
        return false;
    }
    Patrol::Ending ending = *awaiting;
    ending.awaited = nullptr;
    performer.actor().cues.take(cue);
    go_on_when_free(performer, patrol, ending);
    return true;
}

bool wake(const Performer& performer, Patrol& patrol) {
    patrol.admins_told = false;
    patrol.stalls = 0;
    const bool stalled = std::holds_alternative<Patrol::Stalled>(patrol.phase);
    if (stalled) {
        walk(performer, patrol);
    }
    return stalled;
}

void abandon(const Performer& performer, const Patrol& patrol) {
    if (const auto* ending = ending_of(patrol); ending != nullptr && ending->exit) {
        performer.end_emote();
    }
}

void reconsider(const Performer& performer, Patrol& patrol, const Route& before, bool recorded) {
    const Waypoint& was = before.waypoints.at(patrol.course.index);
    const auto same = same_course(before, *patrol.route, patrol.course);
    if (!same) {
        follow_deletion(performer, patrol, before);
        return;
    }
    patrol.course = *same;
    const Waypoint& waypoint = waypoint_of(patrol);
    if ((recorded || patrol.route->stuck != before.stuck) && wake(performer, patrol)) {
        return;
    }
    if (std::holds_alternative<Patrol::Holding>(patrol.phase)) {
        walk_on(performer, patrol);
    } else if (const auto* awaiting = std::get_if<Patrol::Awaiting>(&patrol.phase)) {
        Patrol::Ending ending = *awaiting;
        ending.awaited = awaited_at(performer, waypoint);
        if (ending.awaited != awaiting->awaited) {
            go_on_when_free(performer, patrol, ending);
        }
    } else if (std::holds_alternative<Patrol::Walking>(patrol.phase) &&
               (waypoint.position != was.position || waypoint.speed != was.speed)) {
        walk(performer, patrol);
    }
}

} // namespace troupe::routes::patrolling
