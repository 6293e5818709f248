#pragma once

#include "routes/live_npc.hpp"

/// Carrying out an `Errand`.
namespace troupe::routes::errands {

enum class Transition : std::uint8_t {
    walk,
    cut, ///< It is at once where it would have walked to.
};

/// An NPC that waits for its entrance cue keeps the errand until then, and one under orders until
/// they end.
void give(const LiveNpc& npc, Errand errand, Transition transition);
/// Begins the errand that it has anew, from where it is.
void set_off(const LiveNpc& npc);
/// Puts those who follow `leader`, and their followers, beside it if they are far away.
void bring_followers(const LiveNpc& leader);

/// It has come to where its errand sends it.
void arrive(const LiveNpc& npc);

} // namespace troupe::routes::errands
