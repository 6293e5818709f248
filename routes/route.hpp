#pragma once

#include "routes/action.hpp"
#include "routes/arrival.hpp"
#include "routes/ids.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace troupe::routes {

/// Tells a waypoint from the others of its route while their numbers change. It is not saved, so
/// it makes no two waypoints unequal.
struct WaypointId {
    std::uint32_t value = 0;

    bool operator==(const WaypointId&) const { return true; }
};

struct Waypoint {
    Vector position;
    std::optional<Speed> speed; ///< For the leg that leads here, in place of the NPC's.
    std::optional<double> yaw;  ///< Without one, the NPC keeps the direction in which it came.
    TimeRange dwell;
    bool exit = false;
    bool remove = false;
    WaypointId id;
    Actions actions;   ///< Done on arrival.
    std::string await; ///< A cue, or `player_cue`.

    bool operator==(const Waypoint&) const = default;

    /// The word that it has for the option of that name, or "".
    [[nodiscard]] std::string_view word_for(std::string_view action) const;
};

enum class Mode : std::uint8_t { loop, pingpong, once };

/// What follows a stall.
enum class Stuck : std::uint8_t { hold, retry, skip, teleport };

/// A route equal to `Route{}` is not in use, and is not stored.
struct Route {
    Mode mode = Mode::loop;
    Stuck stuck = Stuck::hold;
    std::vector<Waypoint> waypoints;
    std::string name; ///< In lower case.

    bool operator==(const Route&) const = default;
};

using Routes = std::map<RouteId, Route>;

/// No NPC is ever assigned to a shorter route.
constexpr std::size_t least_waypoints = 2;

WaypointId unused_waypoint_id(const Route& route);

/// A waypoint of a route, and the way in which the route is being walked.
struct Course {
    std::uint32_t index = 0;
    bool backward = false;
};

/// What follows `course`, or nothing at the end of a `once` route.
inline std::optional<Course> next_course(const Route& route, Course course) {
    const bool at_end = course.index + 1 >= route.waypoints.size();
    if (route.mode == Mode::pingpong && course.index > 0 && (course.backward || at_end)) {
        return Course{.index = course.index - 1, .backward = true};
    }
    if (!at_end) {
        return Course{.index = course.index + 1};
    }
    return route.mode == Mode::once ? std::nullopt : std::optional{Course{}};
}

/// The same waypoint in another version of the route, if it is still there.
std::optional<Course> same_course(const Route& before, const Route& after, Course course);
/// The first waypoint after `course` that is still there.
std::optional<Course> next_remaining_course(const Route& before, const Route& after, Course course);

} // namespace troupe::routes
