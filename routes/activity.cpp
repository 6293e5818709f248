#include "routes/activity.hpp"

#include "base/match.hpp"
#include "routes/errands.hpp"
#include "routes/follow.hpp"
#include "routes/patrol.hpp"
#include "routes/wander.hpp"

namespace troupe::routes::activity {

void begin(const Performer& performer) {
    Theatre& theatre = performer.theatre();
    Activity& activity = performer.actor().activity;
    const Duty duty = performer.duty();
    const Route* route = theatre.walkable(duty.route);
    if (const auto* patrol = std::get_if<Patrol>(&activity)) {
        patrolling::abandon(performer, *patrol);
    }
    if (route == nullptr && !std::holds_alternative<Stand>(activity)) {
        performer.stop();
    }
    performer.actor().cues.reset(theatre.cues.latest_serial());

    if (route != nullptr) {
        const auto last = static_cast<std::uint32_t>(route->waypoints.size());
        activity = Patrol{route, *duty.route, {.index = std::min(duty.start, last) - 1}};
        patrolling::walk(performer, std::get<Patrol>(activity));
    } else if (duty.leader && theatre.indices.contains(*duty.leader)) {
        activity = Follow{*duty.leader};
    } else if (duty.wander_radius > 0) {
        activity = Wander{};
        // So that a crowd does not set off in step.
        performer.wait_for(theatre.chance.within({Time{}, Time{1500}}));
    } else {
        activity = Stand{};
    }
}

void walk_again(const Performer& performer) {
    const auto* leg = std::get_if<Leg>(&performer.motion());
    if (leg == nullptr) {
        return;
    }
    if (auto* patrol = std::get_if<Patrol>(&performer.actor().activity)) {
        patrolling::walk(performer, *patrol);
    } else if (auto* travel = std::get_if<Travel>(&performer.actor().activity)) {
        errands::walk(performer, *travel);
    } else {
        performer.walk_to(leg->goal, performer.actor().speed);
    }
}

bool wake(const Performer& performer) {
    return match(
        performer.actor().activity,
        [&](Patrol& patrol) { return patrolling::wake(performer, patrol); },
        [&](Follow& follow) {
            const bool resting = performer.wait_left().has_value();
            if (resting) {
                follow.stalls = 0;
                performer.settle();
            }
            return resting;
        },
        [&](Travel& travel) { return errands::wake(performer, travel); },
        [](auto&) { return false; });
}

void arrive(const Performer& performer) {
    match(
        performer.actor().activity, [&](Patrol& patrol) { patrolling::arrive(performer, patrol); },
        [&](Wander&) { wandering::rest(performer); }, [](Follow& follow) { follow.stalls = 0; },
        [&](Travel&) { errands::arrive(performer); }, [](Stand&) {});
}

void end_wait(const Performer& performer) {
    match(
        performer.actor().activity,
        [&](Patrol& patrol) { patrolling::end_wait(performer, patrol); },
        [&](Wander&) { wandering::stroll(performer); },
        [&](Travel& travel) { errands::end_wait(performer, travel); }, [](auto&) {});
}

void stall(const Performer& performer, StallReason reason) {
    match(
        performer.actor().activity,
        [&](Patrol& patrol) { patrolling::stall(performer, patrol, reason); },
        [&](Follow& follow) { following::stall(performer, follow, reason); },
        [&](Travel& travel) { errands::stall(performer, travel, reason); },
        [&](Wander&) {
            // It had no reason to go just there.
            performer.stop();
            wandering::rest(performer);
        },
        [](Stand&) {});
}

} // namespace troupe::routes::activity
