#pragma once

#include "routes/live_npc.hpp"

/// Carrying out an `Errand`.
namespace troupe::routes::errands {

enum class Transition : std::uint8_t {
    walk,
    cut, ///< It is at once where it would have walked to.
};

/// An NPC that waits for its entrance cue keeps the errand until then.
void give(const LiveNpc& npc, Errand errand, Transition transition);
/// Begins the errand that it has anew, from where it is.
void set_off(const LiveNpc& npc);
/// Puts those who follow `leader`, and their followers, beside it if they are far away.
void bring_followers(const LiveNpc& leader);

// For the NPC's own `Travel` activity.
void walk(const LiveNpc& npc, Travel& travel);
void arrive(const LiveNpc& npc);
void end_wait(const LiveNpc& npc, Travel& travel);
void stall(const LiveNpc& npc, Travel& travel, StallReason reason);
/// Makes it try again if it has stalled, and says whether it had.
bool wake(const LiveNpc& npc, Travel& travel);

} // namespace troupe::routes::errands
