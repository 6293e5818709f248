#pragma once

#include "routes/live_npc.hpp"

#include <functional>

/// Standing still for the players who talk to an NPC.
namespace troupe::routes::talking {

constexpr double range = 160;
/// How long it stands for a player who says nothing more.
constexpr Time patience{20'000};

/// The NPC stops and faces the player, unless it is paused or under orders, and then `answer` is
/// called. An answer that sends it somewhere, by its routine or by a cue, ends the talk.
void hear(const LiveNpc& npc, PlayerId player, Vector position,
          const std::function<void()>& answer);

/// Turns those who are in a talk, and lets them go on when it is over. Call it each frame.
void keep_up(LiveCast& cast);

} // namespace troupe::routes::talking
