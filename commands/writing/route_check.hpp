#pragma once

#include "commands/stage/stage.hpp"
#include "commands/writing/reply.hpp"

namespace troupe::commands {

/// A warning of all that would go wrong on the route, if anything, and the measure of a lap.
Reply check_route(const Stage& stage, routes::RouteId id);

} // namespace troupe::commands
