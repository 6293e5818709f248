#include "routes/patrol.hpp"

#include "routes/backoff.hpp"
#include "routes/control.hpp"
#include "routes/follow.hpp"
#include "routes/sight.hpp"

namespace troupe::routes::patrolling {
namespace {

const Waypoint& waypoint_of(const Patrol& patrol) {
    return patrol.route->waypoints.at(patrol.course.index);
}

Cue* awaited_at(const LiveNpc& npc, const Waypoint& waypoint) {
    return waypoint.await.empty() ? nullptr : &npc.cast().cues.named(waypoint.await);
}

/// The visit that it is in the middle of, or null.
template <class AnyPatrol>
auto* ending_of(AnyPatrol& patrol) {
    using Ending =
        std::conditional_t<std::is_const_v<AnyPatrol>, const Patrol::Ending, Patrol::Ending>;
    Ending* dwelling = std::get_if<Patrol::Dwelling>(&patrol.phase);
    return dwelling != nullptr ? dwelling : std::get_if<Patrol::Awaiting>(&patrol.phase);
}

void walk_on(const LiveNpc& npc, Patrol& patrol) {
    if (const auto next = next_course(*patrol.route, patrol.course)) {
        patrol.course = *next;
        walk(npc, patrol);
    } else {
        patrol.phase = Patrol::Holding{};
        npc.end_motion();
    }
}

void leave(const LiveNpc& npc, Patrol& patrol, Patrol::Ending ending) {
    if (ending.exit) {
        npc.end_emote();
    }
    if (ending.remove) {
        const auto next =
            ending.moved_on ? std::nullopt : next_course(*patrol.route, patrol.course);
        following::hand_over(npc, {patrol.route, patrol.id, next.value_or(patrol.course)});
        control::go_offstage(npc);
    } else if (ending.moved_on) {
        walk(npc, patrol);
    } else {
        walk_on(npc, patrol);
    }
}

/// If it sees none, `next_look` may be put off.
bool sees_a_player(const LiveNpc& npc, Time& next_look) {
    bool seen = false;
    npc.cast().audience.for_each_near(npc.position(), guide_range, [&](const Player& player) {
        seen = seen || looks_for(npc, player, next_look);
    });
    return seen;
}

/// The dwell is over: it leaves, unless it must still wait for a cue or a player.
void await_or_leave(const LiveNpc& npc, Patrol& patrol, Patrol::Ending ending) {
    constexpr Time between_looks{100};
    Time next_look = npc.cast().now + between_looks;
    Cue* cue = ending.awaited;
    const bool for_player = cue != nullptr && cue->name == player_cue;
    if (cue == nullptr ||
        (for_player ? sees_a_player(npc, next_look) : npc.state().cues.take(*cue))) {
        leave(npc, patrol, ending);
        return;
    }
    patrol.phase = Patrol::Awaiting{ending};
    if (for_player) {
        npc.wait_for(next_look - npc.cast().now);
    } else {
        npc.end_motion();
        cue->waiting.push_back(npc.index());
    }
}

/// Goes on with the visit now or, if the NPC is on hold, as soon as it no longer is.
void go_on_when_free(const LiveNpc& npc, Patrol& patrol, Patrol::Ending ending) {
    if (npc.is_held() || !npc.is_active()) {
        patrol.phase = Patrol::Dwelling{ending};
        npc.wait_for({});
    } else {
        await_or_leave(npc, patrol, ending);
    }
}

/// Skipping and teleporting give way to waiting when they lead nowhere, or they would never rest.
Stuck sequel_of(const LiveNpc& npc, const Patrol& patrol) {
    const Route& route = *patrol.route;
    // Nobody watches over a routine, to wake its NPC.
    if (route.stuck == Stuck::hold && npc.errand() != nullptr) {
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

/// One that has come to its route's end would otherwise never show an edit of that waypoint.
void move_with(const LiveNpc& npc, const Waypoint& was, const Waypoint& waypoint) {
    if (waypoint.position != was.position) {
        const Placement moved{waypoint.position, waypoint.yaw.value_or(0)};
        auto* order = npc.under<Order>();
        (order != nullptr ? order->suspended.last_reached : npc.state().last_reached) = moved;
        npc.has_body() || order != nullptr ? npc.take_post(waypoint.position) : npc.place(moved);
    }
    if (waypoint.yaw && waypoint.yaw != was.yaw) {
        npc.face(*waypoint.yaw);
    }
}

void react_to_deletion(const LiveNpc& npc, Patrol& patrol, const Route& before) {
    const auto next = next_remaining_course(before, *patrol.route, patrol.course);
    const auto last = static_cast<std::uint32_t>(patrol.route->waypoints.size() - 1);
    patrol.course = next.value_or(Course{.index = last});
    if (auto* ending = ending_of(patrol)) {
        ending->moved_on = next.has_value();
        // A cue that belonged to a deleted waypoint holds nobody.
        ending->awaited = nullptr;
        if (std::holds_alternative<Patrol::Awaiting>(patrol.phase)) {
            go_on_when_free(npc, patrol, *ending);
        }
    } else if (next) {
        walk(npc, patrol);
    } else {
        npc.stop();
        walk_on(npc, patrol);
    }
}

} // namespace

void walk(const LiveNpc& npc, Patrol& patrol) {
    const Waypoint& waypoint = waypoint_of(patrol);
    patrol.phase = Patrol::Walking{};
    npc.walk_to(waypoint.position, waypoint.speed.value_or(npc.state().speed));
}

void arrive(const LiveNpc& npc, Patrol& patrol) {
    LiveCast& cast = npc.cast();
    const Waypoint& waypoint = waypoint_of(patrol);
    const Patrol::Ending ending{awaited_at(npc, waypoint), waypoint.exit, waypoint.remove};
    const Time dwell = cast.chance.within(waypoint.dwell);
    npc.state().last_reached = Placement{waypoint.position, waypoint.yaw.value_or(0)};
    patrol.stalls = 0;

    npc.report(message::Arrive{patrol.id, patrol.course.index + 1});
    if (waypoint.yaw && (dwell > Time{} || ending.awaited != nullptr ||
                         !next_course(*patrol.route, patrol.course))) {
        npc.face(*waypoint.yaw);
    }
    for (const Action& action : waypoint.actions) {
        cast.act_at_waypoint(npc, action);
    }
    if (dwell > Time{}) {
        patrol.phase = Patrol::Dwelling{ending};
        npc.wait_for(dwell);
    } else {
        await_or_leave(npc, patrol, ending);
    }
}

void end_wait(const LiveNpc& npc, Patrol& patrol) {
    if (const auto* ending = ending_of(patrol)) {
        await_or_leave(npc, patrol, *ending);
    } else if (patrol.route->stuck == Stuck::skip) {
        walk_on(npc, patrol);
    } else {
        walk(npc, patrol);
    }
}

void stall(const LiveNpc& npc, Patrol& patrol, StallReason reason) {
    const Stuck sequel = sequel_of(npc, patrol);
    const Time rest = back_off(patrol.stalls, Time{2000}, Time{60'000});
    patrol.phase = Patrol::Stalled{reason};
    npc.stop();
    npc.report(message::Stall{patrol.id, patrol.course.index + 1, reason, sequel,
                              !std::exchange(patrol.admins_told, true)});
    if (sequel == Stuck::retry) {
        npc.wait_for(rest);
    } else if (sequel == Stuck::skip) {
        walk_on(npc, patrol);
    } else if (sequel == Stuck::teleport) {
        const Waypoint& waypoint = waypoint_of(patrol);
        npc.place(
            {waypoint.position, waypoint.yaw.value_or(yaw_of(waypoint.position - npc.position()))});
        walk(npc, patrol);
    }
}

bool answer_cue(const LiveNpc& npc, Patrol& patrol, Cue& cue) {
    const auto* awaiting = std::get_if<Patrol::Awaiting>(&patrol.phase);
    if (awaiting == nullptr || awaiting->awaited != &cue) {
        return false;
    }
    Patrol::Ending ending = *awaiting;
    ending.awaited = nullptr;
    npc.state().cues.take(cue);
    go_on_when_free(npc, patrol, ending);
    return true;
}

bool wake(const LiveNpc& npc, Patrol& patrol) {
    patrol.admins_told = false;
    patrol.stalls = 0;
    const bool stalled = std::holds_alternative<Patrol::Stalled>(patrol.phase);
    if (stalled) {
        walk(npc, patrol);
    }
    return stalled;
}

void abandon(const LiveNpc& npc, const Patrol& patrol) {
    if (const auto* ending = ending_of(patrol); ending != nullptr && ending->exit) {
        npc.end_emote();
    }
}

void reconsider(const LiveNpc& npc, Patrol& patrol, const Route& before, bool recorded) {
    const Waypoint& was = before.waypoints.at(patrol.course.index);
    const auto same = same_course(before, *patrol.route, patrol.course);
    if (!same) {
        react_to_deletion(npc, patrol, before);
        return;
    }
    patrol.course = *same;
    const Waypoint& waypoint = waypoint_of(patrol);
    if ((recorded || patrol.route->stuck != before.stuck) && wake(npc, patrol)) {
        return;
    }
    if (std::holds_alternative<Patrol::Holding>(patrol.phase)) {
        move_with(npc, was, waypoint);
        walk_on(npc, patrol);
    } else if (const auto* awaiting = std::get_if<Patrol::Awaiting>(&patrol.phase)) {
        Patrol::Ending ending = *awaiting;
        ending.awaited = awaited_at(npc, waypoint);
        if (ending.awaited != awaiting->awaited) {
            go_on_when_free(npc, patrol, ending);
        }
    } else if (std::holds_alternative<Patrol::Walking>(patrol.phase) &&
               (waypoint.position != was.position || waypoint.speed != was.speed)) {
        walk(npc, patrol);
    }
}

} // namespace troupe::routes::patrolling
