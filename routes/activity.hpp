#pragma once

#include "routes/live_npc.hpp"

/// What every activity answers to, whichever the NPC is in.
namespace troupe::routes::activity {

/// Starts the NPC's duty, from where it is.
void begin(const LiveNpc& npc);
/// Orders the leg anew, if it is on one, as after a halt or a change of speed.
void walk_again(const LiveNpc& npc);
/// That of its current leg.
Speed speed_of(const LiveNpc& npc);
/// Makes it try again if it has stalled, and says whether it had.
bool wake(const LiveNpc& npc);

void arrive(const LiveNpc& npc);
void end_wait(const LiveNpc& npc);
/// If the goal of its leg is in mid-air, sends it to the floor beneath, and says so. Only for a leg
/// that has failed: a host may well reach such a goal, as on a lift.
bool lower_goal(const LiveNpc& npc);
/// Its leg has failed.
void stall(const LiveNpc& npc, StallReason reason);

} // namespace troupe::routes::activity
