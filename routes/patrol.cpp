#include "routes/patrol.hpp"

#include "routes/overloaded.hpp"

namespace troupe::routes::patrolling {
namespace {

const Waypoint& waypoint_of(const Patrol& patrol) {
    return patrol.route->waypoints.at(patrol.course.index);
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

void leave(const Performer& performer, Patrol& patrol, Patrol::Dwelling ending) {
    if (ending.exit) {
        performer.end_emote();
    }
    if (ending.remove) {
        performer.settle();
        performer.despawn(Presence::offstage);
        performer.actor().activity = Stand{};
    } else {
        walk_on(performer, patrol);
    }
}

} // namespace

void walk(const Performer& performer, Patrol& patrol) {
    patrol.phase = Patrol::Walking{};
    performer.walk_to(waypoint_of(patrol).position);
}

void prefetch(const Patrol& patrol) {
    const auto& waypoints = patrol.route->waypoints;
    const Waypoint& waypoint = waypoints[patrol.course.index];
    __builtin_prefetch(&waypoint);
    __builtin_prefetch(&waypoint.emote);
    __builtin_prefetch(&waypoint.exit);
    __builtin_prefetch(
        &waypoints[next_course(*patrol.route, patrol.course).value_or(Course{}).index]);
}

void arrive(const Performer& performer, Patrol& patrol) {
    const Waypoint& waypoint = waypoint_of(patrol);
    const bool dwells = waypoint.dwell > Time{};
    performer.actor().last_reached = Placement{waypoint.position, waypoint.yaw.value_or(0)};

    performer.send(order::Arrive{patrol.id, patrol.course.index + 1});
    if (waypoint.yaw && (dwells || !next_course(*patrol.route, patrol.course))) {
        performer.face(*waypoint.yaw);
    }
    if (!waypoint.emote.empty()) {
        performer.play(waypoint.emote);
    }
    if (!waypoint.say.empty()) {
        performer.say(waypoint.say);
    }

    const Patrol::Dwelling ending{.exit = waypoint.exit, .remove = waypoint.remove};
    if (dwells) {
        patrol.phase = ending;
        performer.wait_for(waypoint.dwell);
    } else {
        leave(performer, patrol, ending);
    }
}

void end_dwell(const Performer& performer, Patrol& patrol) {
    leave(performer, patrol, std::get<Patrol::Dwelling>(patrol.phase));
}

void stall(const Performer& performer, Patrol& patrol, StallReason reason) {
    patrol.phase = Patrol::Stalled{reason};
    performer.stop();
    performer.send(order::Stall{patrol.id, patrol.course.index + 1, reason});
}

void abandon(const Performer& performer, const Patrol& patrol) {
    const auto* dwelling = std::get_if<Patrol::Dwelling>(&patrol.phase);
    if (dwelling != nullptr && dwelling->exit) {
        performer.end_emote();
    }
}

void reconsider(const Performer& performer, Patrol& patrol, bool recorded) {
    match(
        patrol.phase,
        [&](Patrol::Walking) {
            if (std::get<Leg>(performer.progress().motion).goal != waypoint_of(patrol).position) {
                walk(performer, patrol);
            }
        },
        [](Patrol::Dwelling) {}, [&](Patrol::Holding) { walk_on(performer, patrol); },
        [&](Patrol::Stalled) {
            if (recorded) {
                walk(performer, patrol);
            }
        });
}

} // namespace troupe::routes::patrolling
