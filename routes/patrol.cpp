#include "routes/patrol.hpp"

#include "routes/overloaded.hpp"

namespace troupe::routes::patrolling {
namespace {

const Route& route_of(const Performer& performer, const Patrol& patrol) {
    return performer.theatre().routes.at(patrol.route);
}

Vector goal_of(const Route& route, const Patrol& patrol) {
    return route.waypoints.at(patrol.course.index).position;
}

void walk(const Performer& performer, Patrol& patrol, const Route& route) {
    patrol.phase = Patrol::Walking{};
    performer.walk_to(goal_of(route, patrol));
}

void walk_on(const Performer& performer, Patrol& patrol, const Route& route) {
    if (const auto next = next_course(route, patrol.course)) {
        patrol.course = *next;
        walk(performer, patrol, route);
    } else {
        patrol.phase = Patrol::Holding{};
        performer.settle();
    }
}

void leave(const Performer& performer, Patrol& patrol, const Route& route, Patrol::Dwelling how) {
    if (how.exit) {
        performer.end_emote();
    }
    if (how.remove) {
        performer.settle();
        performer.despawn(Presence::offstage);
        performer.actor().activity = Stand{};
    } else {
        walk_on(performer, patrol, route);
    }
}

} // namespace

void walk(const Performer& performer, Patrol& patrol) {
    walk(performer, patrol, route_of(performer, patrol));
}

void arrive(const Performer& performer, Patrol& patrol) {
    const Route& route = route_of(performer, patrol);
    const Waypoint& waypoint = route.waypoints.at(patrol.course.index);
    const bool dwells = waypoint.dwell > Time{};
    performer.actor().last_reached = Placement{waypoint.position, waypoint.yaw.value_or(0)};

    performer.send(order::Arrive{patrol.route, patrol.course.index + 1});
    if (waypoint.yaw && (dwells || !next_course(route, patrol.course))) {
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
        leave(performer, patrol, route, ending);
    }
}

void end_dwell(const Performer& performer, Patrol& patrol) {
    leave(performer, patrol, route_of(performer, patrol), std::get<Patrol::Dwelling>(patrol.phase));
}

void stall(const Performer& performer, Patrol& patrol, StallReason reason) {
    patrol.phase = Patrol::Stalled{reason};
    performer.stop();
    performer.send(order::Stall{patrol.route, patrol.course.index + 1, reason});
}

void reconsider(const Performer& performer, Patrol& patrol, bool recorded) {
    const Route& route = route_of(performer, patrol);
    match(
        patrol.phase,
        [&](Patrol::Walking) {
            if (std::get<Leg>(performer.progress().motion).goal != goal_of(route, patrol)) {
                walk(performer, patrol, route);
            }
        },
        [](Patrol::Dwelling) {}, [&](Patrol::Holding) { walk_on(performer, patrol, route); },
        [&](Patrol::Stalled) {
            if (recorded) {
                walk(performer, patrol, route);
            }
        });
}

} // namespace troupe::routes::patrolling
