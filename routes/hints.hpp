#pragma once

#include "routes/ids.hpp"

#include <optional>
#include <utility>

namespace troupe::routes {

/// What an edit asked for, where the record alone cannot tell: each counts even when the new value
/// is the old one.
struct Intent {
    bool placed = false;   ///< It was put on its mark.
    bool turned = false;   ///< It was given a yaw.
    bool posed = false;    ///< It was given a pose.
    bool assigned = false; ///< It was given an activity.

    bool operator==(const Intent&) const = default;
};

/// What a change meant, where its records alone cannot tell.
struct Hints {
    /// The NPCs that it touches start again with new bodies, however like the old ones they are.
    bool fresh_start = false;
    bool recorded = false; ///< A waypoint was edited, if only to what it was.
    Intent intent;
    /// A leader that it removes, and the follower who takes that one's place on its route.
    std::optional<std::pair<NpcNumber, NpcNumber>> succession;
};

} // namespace troupe::routes
