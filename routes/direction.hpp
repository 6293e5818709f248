#pragma once

#include "routes/performer.hpp"

/// Choosing an NPC's activity, and carrying it over edits and new bodies.
namespace troupe::routes::direction {

/// What an edit asked for, where the record alone cannot tell: each counts even when the new value
/// is the old one.
struct Intent {
    bool placed = false;   ///< It was put on its mark.
    bool turned = false;   ///< It was given a yaw.
    bool posed = false;    ///< It was given a pose.
    bool assigned = false; ///< It was given a route.

    bool operator==(const Intent&) const = default;
};

/// Back to its mark, with a body, and from the beginning.
void restart(const Performer& performer);

/// The NPC's record was `before`, and has changed.
void follow_edit(const Performer& performer, const Npc& before, Intent intent);

/// Gives up a body that died or was lost, and sets the time at which to try for another.
void lose_body(const Performer& performer, BodyStatus how);

/// Takes a new body where it last was sure to be able to stand, and goes on.
void come_back(const Performer& performer);

} // namespace troupe::routes::direction
