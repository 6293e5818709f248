#include "routes/activity.hpp"

#include "base/match.hpp"
#include "routes/follow.hpp"
#include "routes/patrol.hpp"
#include "routes/travel.hpp"
#include "routes/wander.hpp"

namespace troupe::routes::activity {

void begin(const LiveNpc& npc) {
    LiveCast& cast = npc.cast();
    Activity& activity = npc.activity();
    const Duty& duty = npc.duty();
    const Route* route = cast.walkable(duty.route);
    if (const auto* patrol = std::get_if<Patrol>(&activity)) {
        patrolling::abandon(npc, *patrol);
    }
    if (route == nullptr && !std::holds_alternative<Stand>(activity)) {
        npc.stop();
    }
    npc.state().cues.reset(cast.cues.latest_serial());

    if (route != nullptr) {
        const auto last = static_cast<std::uint32_t>(route->waypoints.size());
        activity = Patrol{route, *duty.route, {.index = std::min(duty.start, last) - 1}};
        patrolling::walk(npc, std::get<Patrol>(activity));
    } else if (duty.leader && cast.indices.contains(*duty.leader)) {
        activity = Follow{*duty.leader};
    } else if (duty.wander_radius > 0) {
        activity = Wander{};
        // So that a crowd does not set off in step.
        npc.wait_for(cast.chance.within({Time{}, Time{1500}}));
    } else {
        activity = Stand{};
    }
}

void walk_again(const LiveNpc& npc) {
    const auto* leg = std::get_if<Leg>(&npc.motion());
    if (leg == nullptr) {
        return;
    }
    if (auto* patrol = std::get_if<Patrol>(&npc.activity())) {
        patrolling::walk(npc, *patrol);
    } else if (auto* travel = std::get_if<Travel>(&npc.activity())) {
        travelling::walk(npc, *travel);
    } else {
        npc.walk_to(leg->goal.value(), npc.state().speed);
    }
}

Speed speed_of(const LiveNpc& npc) {
    const auto* patrol = std::get_if<Patrol>(&npc.activity());
    return patrol != nullptr
               ? patrol->route->waypoints[patrol->course.index].speed.value_or(npc.state().speed)
               : npc.state().speed;
}

bool wake(const LiveNpc& npc) {
    return match(
        npc.activity(), [&](Patrol& patrol) { return patrolling::wake(npc, patrol); },
        [&](Follow& follow) { return following::wake(npc, follow); },
        [&](Travel& travel) { return travelling::wake(npc, travel); }, [](auto&) { return false; });
}

void arrive(const LiveNpc& npc) {
    match(
        npc.activity(), [&](Patrol& patrol) { patrolling::arrive(npc, patrol); },
        [&](Wander&) { wandering::rest(npc); }, [](Follow& follow) { follow.stalls = 0; },
        [&](Travel&) { travelling::arrive(npc); }, [](Stand&) {});
}

void end_wait(const LiveNpc& npc) {
    match(
        npc.activity(), [&](Patrol& patrol) { patrolling::end_wait(npc, patrol); },
        [&](Wander&) { wandering::stroll(npc); },
        [&](Travel& travel) { travelling::end_wait(npc, travel); }, [](auto&) {});
}

bool lower_goal(const LiveNpc& npc) {
    const auto* leg = std::get_if<Leg>(&npc.motion());
    // A follower gets a better goal in a moment.
    if (leg == nullptr || leg->lowered || std::holds_alternative<Follow>(npc.activity())) {
        return false;
    }
    const auto floor = floor_far_beneath(npc.cast().world, leg->goal.value());
    if (floor) {
        npc.walk_to(*floor, speed_of(npc), leg->radius);
        std::get<Leg>(npc.motion()).lowered = true;
    }
    return floor.has_value();
}

void stall(const LiveNpc& npc, StallReason reason) {
    if (lower_goal(npc)) {
        return;
    }
    match(
        npc.activity(), [&](Patrol& patrol) { patrolling::stall(npc, patrol, reason); },
        [&](Follow& follow) { following::stall(npc, follow, reason); },
        [&](Travel& travel) { travelling::stall(npc, travel, reason); },
        [&](Wander&) {
            // It had no reason to go just there.
            npc.stop();
            wandering::rest(npc);
        },
        [](Stand&) {});
}

} // namespace troupe::routes::activity
