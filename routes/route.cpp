#include "routes/route.hpp"

#include <algorithm>

namespace troupe::routes {

std::string_view Waypoint::word_for(std::string_view action) const {
    const auto found = std::ranges::find_if(
        actions, [&](const Action& each) { return each.name == action && !each.is_step; });
    return found != actions.end() ? found->words.front() : std::string_view{};
}

WaypointId unused_waypoint_id(const Route& route) {
    std::uint32_t highest = 0;
    for (const Waypoint& waypoint : route.waypoints) {
        highest = std::max(highest, waypoint.id.value);
    }
    return {highest + 1};
}

std::optional<Course> same_course(const Route& before, const Route& after, Course course) {
    const auto found =
        std::ranges::find(after.waypoints, before.waypoints.at(course.index).id.value,
                          [](const Waypoint& waypoint) { return waypoint.id.value; });
    course.index = static_cast<std::uint32_t>(found - after.waypoints.begin());
    return found != after.waypoints.end() ? std::optional{course} : std::nullopt;
}

std::optional<Course> next_remaining_course(const Route& before, const Route& after,
                                            Course course) {
    std::optional<Course> next = course;
    for (std::size_t steps = 2 * before.waypoints.size(); steps > 0; --steps) {
        next = next_course(before, *next);
        if (!next) {
            return std::nullopt;
        }
        if (const auto remaining = same_course(before, after, *next)) {
            return remaining;
        }
    }
    return Course{};
}

} // namespace troupe::routes
