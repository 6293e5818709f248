#pragma once

#include "routes/geometry.hpp"
#include "routes/units.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace troupe::routes {

struct Waypoint {
    Vector position;
    std::optional<double> yaw; ///< Without one, the NPC keeps the direction in which it came.
    Time dwell{};
    std::string emote;
    std::string say;
    bool exit = false;
    bool remove = false;

    bool operator==(const Waypoint&) const = default;
};

enum class Mode : std::uint8_t { loop, pingpong, once };

/// A route equal to `Route{}` is not in use, and is not stored.
struct Route {
    Mode mode = Mode::loop;
    std::vector<Waypoint> waypoints;

    bool operator==(const Route&) const = default;
};

using Routes = std::map<RouteId, Route>;

/// No NPC is ever assigned to a shorter route.
constexpr std::size_t least_waypoints = 2;

/// A waypoint of a route, and the way in which the route is being walked.
struct Course {
    std::uint32_t index = 0;
    bool backward = false;
};

/// What follows `course`, or nothing at the end of a `once` route.
std::optional<Course> next_course(const Route& route, Course course);

} // namespace troupe::routes
