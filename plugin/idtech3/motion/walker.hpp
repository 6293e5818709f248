#pragma once

#include "plugin/idtech3/engine/game.hpp"
#include "plugin/idtech3/motion/directions.hpp"

namespace troupe::idtech3 {

/// One frame of a body's movement.
struct Step {
    UserCommand command; ///< Without its time.
    /// It passes through players and bodies, and they through it.
    bool ghostly = false;
    std::uint32_t status = TROUPE_BODY_STANDING;
    float path_left = 0;
};

/// Moves the body in one slot. It lives from the body's joining to its leaving, within one map.
class Walker {
public:
    Walker(Game& game, int slot) : game_{game}, slot_{slot} {}

    /// The body was put somewhere, looking along `yaw`.
    void reset(float yaw) { yaw_ = yaw; }

    /// `crouching` is the wish of an emote.
    Step step(const Directions& directions, bool crouching, float seconds);

private:
    Game& game_;
    int slot_;
    float yaw_ = 0;
};

} // namespace troupe::idtech3
