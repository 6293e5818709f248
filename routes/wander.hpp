#pragma once

#include "routes/live_npc.hpp"

/// Strolling and pausing around the centre of a duty.
namespace troupe::routes::wandering {

void stroll(const LiveNpc& npc);
void rest(const LiveNpc& npc);

} // namespace troupe::routes::wandering
