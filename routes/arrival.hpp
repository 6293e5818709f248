#pragma once

#include "base/vector.hpp"

namespace troupe::routes {

constexpr int arrival_radius = 16;
/// Height is judged loosely, since a waypoint may be recorded on a stair or in a jump.
constexpr double arrival_height = 48;
/// Bodies are upright boxes 30 wide, so this parts them along a diagonal too.
constexpr double elbow_room = 44;

inline bool has_arrived(Vector position, Vector goal, double radius = arrival_radius) {
    const Vector gap = goal - position;
    return gap.x * gap.x + gap.y * gap.y <= radius * radius && std::abs(gap.z) <= arrival_height;
}

} // namespace troupe::routes
