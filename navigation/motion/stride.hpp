#pragma once

#include "navigation/map/machinery.hpp"

namespace troupe::navigation {

/// How a body is at the start of a frame.
struct Stance {
    Vector position, velocity;
    double gravity = 0;
    int machine = 0; ///< The model of the one that it stands on.
    bool grounded = false;
    bool swimming = false;
    bool launched = false;   ///< It touches a jump pad.
    bool teleported = false; ///< Since the last frame.

    [[nodiscard]] bool in_flight() const { return launched || (!grounded && !swimming); }
    [[nodiscard]] bool is_carried() const { return launched || teleported; }
};

/// What a body should do in this frame.
struct Stride {
    Vector velocity;
    bool jump = false;
    bool thrown = false; ///< It flies with just that velocity.
    bool crouch = false;
    /// It may be slowed down or turned aside.
    bool yields = false;
    Vector floor = up; ///< The normal of what it steps on.
};

} // namespace troupe::navigation
