#pragma once

#include "routes/performer.hpp"

/// Walking a route. Each function takes the performer's own `Patrol` activity.
namespace troupe::routes::patrolling {

/// Sets off for the waypoint of the patrol's course.
void walk(const Performer& performer, Patrol& patrol);

void arrive(const Performer& performer, Patrol& patrol);
void end_dwell(const Performer& performer, Patrol& patrol);
void stall(const Performer& performer, Patrol& patrol, StallReason reason);

/// The route has changed. `recorded` says that a waypoint was edited, if only to what it was.
void reconsider(const Performer& performer, Patrol& patrol, bool recorded);

} // namespace troupe::routes::patrolling
