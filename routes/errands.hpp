#pragma once

#include "routes/performer.hpp"

/// Carrying out an `Errand`.
namespace troupe::routes::errands {

enum class Transition : std::uint8_t {
    walk,
    cut, ///< It is at once where it would have walked to.
};

/// An NPC that waits for its entrance cue keeps the errand until then.
void give(const Performer& performer, Errand errand, Transition transition);
/// Begins the errand that it has anew, from where it is.
void set_off(const Performer& performer);
/// Puts those who follow `leader`, and their followers, beside it if they are far away.
void bring_followers(const Performer& leader);

// For the performer's own `Travel` activity.
void walk(const Performer& performer, Travel& travel);
void arrive(const Performer& performer);
void end_wait(const Performer& performer, Travel& travel);
void stall(const Performer& performer, Travel& travel, StallReason reason);
/// Makes it try again if it has stalled, and says whether it had.
bool wake(const Performer& performer, Travel& travel);

} // namespace troupe::routes::errands
