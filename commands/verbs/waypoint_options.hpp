#pragma once

#include "commands/verbs/option.hpp"

namespace troupe::commands {

struct WaypointDraft {
    routes::Waypoint record;
    bool position_given = false;
    bool yaw_given = false;
    Reply notes;
};

/// Those of a waypoint line.
const Options<WaypointDraft>& waypoint_options();
/// The same, and `here` and `no`.
const Options<WaypointDraft>& tweak_options();

/// Gives the waypoint the caller's position, and the caller's yaw unless the line has one.
Verdict place_at_caller(WaypointDraft& draft, const Call& call);

} // namespace troupe::commands
