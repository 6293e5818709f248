#pragma once

#include "routes/hints.hpp"
#include "routes/live_npc.hpp"

/// Bringing an NPC on and off the stage, and carrying its activity over edits and new bodies.
namespace troupe::routes::control {

/// From the beginning, but there. It must be under no orders.
void enter(const LiveNpc& npc, const Placement& placement);
/// From the beginning, with its orders ended: at its mark, or offstage if it has an entrance cue.
void restart(const LiveNpc& npc);
/// Gives up its body and its activity, and waits for its entrance cue if it has one.
void go_offstage(const LiveNpc& npc);

/// The NPC's record was `before`, and has changed.
void react_to_edit(const LiveNpc& npc, const Npc& before, Intent intent);

/// Whether that changed anything. An NPC that is offstage cannot be paused.
bool pause(const LiveNpc& npc);
/// Also wakes it from a stall.
bool resume(const LiveNpc& npc);
/// Ends a pause, a talk or a greeting.
void carry_on(const LiveNpc& any);

/// Raises the cue, and tells `released` of each NPC that goes on or enters for it.
void raise(LiveCast& cast, Cue& cue, std::vector<NpcNumber>* released = nullptr);

/// Gives up a body that died or was lost, and sets the time at which to try for another.
void lose_body(const LiveNpc& npc, BodyStatus how);
/// Takes a new body where it last was sure to be able to stand, and goes on.
void come_back(const LiveNpc& npc);
/// Tells the body that it has just got what it was in the middle of.
void go_on_in_new_body(const LiveNpc& any);

} // namespace troupe::routes::control
