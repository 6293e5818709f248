#pragma once

#include "navigation/map/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

namespace troupe::navigation {

/// As the flags of a `troupe_walk`.
struct WalkManner {
    bool straight = false;
    bool passing = false;
    bool jumps = false;

    /// It needs no path, unless it fails.
    [[nodiscard]] bool is_direct() const { return straight || jumps; }
};

/// The speed for a frame, `left` units before a walk's goal.
inline double speed_at_end(double speed, double left, bool passing, double seconds) {
    constexpr double braking = 1500;
    return std::min({speed, passing ? speed : std::sqrt(2 * braking * left), left / seconds});
}

/// Where the plugin wants a body to go and to look.
struct Directions {
    std::uint32_t order = 0; ///< Changes with every new walk, even to the same goal.
    std::optional<Vector> goal;
    double speed = walking_speed;
    WalkManner manner;
    std::optional<double> facing; ///< Without one, it looks where it goes.
};

} // namespace troupe::navigation
