#pragma once

#include "routes/performer.hpp"

/// Walking a route. Each function takes the performer's own `Patrol` activity.
namespace troupe::routes::patrolling {

/// Sets off for the waypoint of the patrol's course.
void walk(const Performer& performer, Patrol& patrol);

/// Starts fetching from memory what `arrive` will read.
void prefetch(const Patrol& patrol);
void arrive(const Performer& performer, Patrol& patrol);
void end_wait(const Performer& performer, Patrol& patrol);
void stall(const Performer& performer, Patrol& patrol, StallReason reason);

/// Lets it go on if it awaits `cue`, and says whether it did.
bool release(const Performer& performer, Patrol& patrol, Cue& cue);
/// Makes it try again if it has stalled, and says whether it had.
bool wake(const Performer& performer, Patrol& patrol);

/// The NPC is given something else to do. A visit that is cut short still ends its emote.
void abandon(const Performer& performer, const Patrol& patrol);

/// The route was `before`. `recorded` says that a waypoint was edited, if only to what it was.
void reconsider(const Performer& performer, Patrol& patrol, const Route& before, bool recorded);

} // namespace troupe::routes::patrolling
