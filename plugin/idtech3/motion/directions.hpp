#pragma once

#include "base/vector.hpp"

#include <cstdint>
#include <optional>

namespace troupe::idtech3 {

/// Units a second. They are the stub's, so that a rehearsal there keeps its timing.
constexpr double walking_speed = 150;
constexpr double running_speed = 300;

/// Where the plugin wants a body to go and to look.
struct Directions {
    std::uint32_t order = 0; ///< Changes with every new walk, even to the same goal.
    std::optional<Vector> goal;
    double speed = walking_speed;
    std::optional<double> facing; ///< Without one, it looks where it goes.
};

} // namespace troupe::idtech3
