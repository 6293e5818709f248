#include "routes/route.hpp"

namespace troupe::routes {

std::optional<Course> next_course(const Route& route, Course course) {
    const bool at_end = course.index + 1 >= route.waypoints.size();
    if (route.mode == Mode::pingpong && course.index > 0 && (course.backward || at_end)) {
        return Course{.index = course.index - 1, .backward = true};
    }
    if (!at_end) {
        return Course{.index = course.index + 1};
    }
    return route.mode == Mode::once ? std::nullopt : std::optional{Course{}};
}

} // namespace troupe::routes
