#pragma once

#include "routes/performer.hpp"

/// Bringing an NPC on and off the stage, and carrying its activity over edits and new bodies.
namespace troupe::routes::direction {

/// What an edit asked for, where the record alone cannot tell: each counts even when the new value
/// is the old one.
struct Intent {
    bool placed = false;   ///< It was put on its mark.
    bool turned = false;   ///< It was given a yaw.
    bool posed = false;    ///< It was given a pose.
    bool assigned = false; ///< It was given an activity.

    bool operator==(const Intent&) const = default;
};

/// From the beginning: at its mark, or offstage if it has an entrance cue.
void restart(const Performer& performer);
/// Gives up its body and its activity, and waits for its entrance cue if it has one.
void go_offstage(const Performer& performer);

/// The NPC's record was `before`, and has changed.
void follow_edit(const Performer& performer, const Npc& before, Intent intent);

/// Whether that changed anything. An NPC that is offstage cannot be paused.
bool pause(const Performer& performer);
/// Also wakes it from a stall.
bool resume(const Performer& performer);
/// Ends a pause or a greeting.
void carry_on(const Performer& performer);

/// Raises the cue, and tells `released` of each NPC that goes on or enters for it.
void raise(Theatre& theatre, Cue& cue, std::vector<NpcNumber>* released = nullptr);

/// Gives up a body that died or was lost, and sets the time at which to try for another.
void lose_body(const Performer& performer, BodyStatus how);
/// Takes a new body where it last was sure to be able to stand, and goes on.
void come_back(const Performer& performer);
/// Tells the body that it has just got what it was in the middle of.
void go_on_in_new_body(const Performer& performer);

} // namespace troupe::routes::direction
