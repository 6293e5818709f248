#include "plugin/idtech3/motion/walker.hpp"

#include <algorithm>

namespace troupe::idtech3 {

Step Walker::step(const Directions& directions, bool crouching, float seconds) {
    const PlayerLayout& layout = game_.dialect().player;
    const Record state = game_.player(slot_);
    Step step{.ghostly = true};
    if (directions.goal) {
        const Vector gap = *directions.goal - state.get(layout.origin);
        step.path_left = length(gap);
        if (length(level(gap)) > 8) {
            yaw_ = yaw_of(gap);
            const float speed = std::min(directions.speed, length(level(gap)) / seconds);
            step.command.forward = static_cast<std::int8_t>(std::min(127.0F, speed * 127 / 320));
            step.status = TROUPE_BODY_MOVING;
        } else {
            yaw_ = directions.facing.value_or(yaw_);
        }
    }
    const auto delta = state.get(layout.delta_angles);
    step.command.angles = {-delta[0], static_cast<int>(yaw_ * 65536 / 360) - delta[1], -delta[2]};
    step.command.up = crouching ? -127 : 0;
    return step;
}

} // namespace troupe::idtech3
