#pragma once

#include "routes/live_npc.hpp"

/// The way to where an order or an errand sends an NPC. Each takes its own `Travel` activity.
namespace troupe::routes::travelling {

Vector goal_of(const LiveNpc& npc);

void walk(const LiveNpc& npc, Travel& travel);
void arrive(const LiveNpc& npc);
void end_wait(const LiveNpc& npc, Travel& travel);
void stall(const LiveNpc& npc, Travel& travel, StallReason reason);
/// Makes it try again if it has stalled, and says whether it had.
bool wake(const LiveNpc& npc, Travel& travel);

} // namespace troupe::routes::travelling
