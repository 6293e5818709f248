#pragma once

#include "commands/verbs/option.hpp"

namespace troupe::commands {

struct WaypointDraft {
    routes::Waypoint record;
    bool position_given = false;
    bool yaw_given = false;
    Reply notes;
};

const Options<WaypointDraft>& waypoint_options();

} // namespace troupe::commands
