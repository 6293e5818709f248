#pragma once

#include "routes/live_npc.hpp"

/// Walking a route. Each function takes the NPC's own `Patrol` activity.
namespace troupe::routes::patrolling {

/// Sets off for the waypoint of the patrol's course.
void walk(const LiveNpc& npc, Patrol& patrol);

void arrive(const LiveNpc& npc, Patrol& patrol);
void end_wait(const LiveNpc& npc, Patrol& patrol);
void stall(const LiveNpc& npc, Patrol& patrol, StallReason reason);

/// Lets it go on if it awaits `cue`, and says whether it did.
bool answer_cue(const LiveNpc& npc, Patrol& patrol, Cue& cue);
/// Makes it try again if it has stalled, and says whether it had.
bool wake(const LiveNpc& npc, Patrol& patrol);

/// The NPC is given something else to do. A visit that is cut short still ends its emote.
void abandon(const LiveNpc& npc, const Patrol& patrol);

/// The route was `before`. `recorded` says that a waypoint was edited, if only to what it was.
void reconsider(const LiveNpc& npc, Patrol& patrol, const Route& before, bool recorded);

} // namespace troupe::routes::patrolling
