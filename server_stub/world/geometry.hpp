#pragma once

#include <troupe/troupe.h>

#include <cmath>
#include <numbers>

namespace troupe::server_stub {

using Vector = troupe_vector;

/// The distance seen from above.
inline double distance_across(Vector from, Vector to) {
    return std::hypot(to.x - from.x, to.y - from.y);
}

/// The same direction, at least 0 and less than 360.
inline double normal_yaw(double yaw) {
    const double rest = std::fmod(yaw, 360.0);
    return rest > 0 ? rest : std::fmod(rest + 360.0, 360.0);
}

inline double yaw_towards(Vector from, Vector to) {
    return normal_yaw(std::atan2(to.y - from.y, to.x - from.x) * 180.0 / std::numbers::pi);
}

} // namespace troupe::server_stub
