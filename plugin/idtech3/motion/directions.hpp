#pragma once

#include "plugin/idtech3/abi/vector.hpp"

#include <cstdint>
#include <optional>

namespace troupe::idtech3 {

/// Units a second. They are the stub's, so that a rehearsal there keeps its timing.
constexpr float walking_speed = 150;
constexpr float running_speed = 300;

/// Where the plugin wants a body to go and to look.
struct Directions {
    std::uint32_t order = 0; ///< Changes with every new walk, even to the same goal.
    std::optional<Vector> goal;
    float speed = walking_speed;
    std::optional<float> facing; ///< Without one, it looks where it goes.
};

} // namespace troupe::idtech3
