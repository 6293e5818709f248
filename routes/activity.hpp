#pragma once

#include "routes/performer.hpp"

/// What every activity answers to, whichever the performer is in.
namespace troupe::routes::activity {

/// Starts the NPC's duty, from where it is.
void begin(const Performer& performer);
/// Orders the leg anew, if it is on one, as after a halt or a change of speed.
void walk_again(const Performer& performer);
/// Makes it try again if it has stalled, and says whether it had.
bool wake(const Performer& performer);

void arrive(const Performer& performer);
void end_wait(const Performer& performer);
void stall(const Performer& performer, StallReason reason);

} // namespace troupe::routes::activity
