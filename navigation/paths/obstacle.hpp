#pragma once

#include "navigation/paths/planner.hpp"

namespace troupe::navigation {

/// What keeps a body from walking between two points that have no path, as `troupe_host.obstacle`
/// words it.
std::string describe_obstacle(const Level& level, const World& world, const Footing& from,
                              const Footing& to, const Lessons& lessons);

std::string describe_rise(Vector foot, double height);

/// Three whole numbers, as an admin types a position.
std::string coordinates_of(Vector point);

} // namespace troupe::navigation
