#include "navigation/steering/beeline.hpp"

#include "navigation/motion/leap.hpp"
#include "navigation/motion/stunts.hpp"

namespace troupe::navigation {

Stride Beeline::steer(const Stance& stance, double speed, double seconds) {
    const Vector gap = goal_ - stance.position;
    if (stance.swimming) {
        must_jump_ = false;
        return {.velocity = unit(gap) * speed};
    }
    if (must_jump_ && stance.grounded) {
        must_jump_ = false;
        has_jumped_ = true;
        return stunts::vault(stance, goal_);
    }
    has_jumped_ = has_jumped_ && stance.in_flight();
    if (stance.in_flight()) {
        // Keys steer too weakly in the air for a body that has left a ledge in a hurry.
        const Vector landing =
            level(gap) * (1 / flight_time(stance.velocity.z, gap.z, stance.gravity));
        if (gap.z < -step_height && length(landing) <= length(level(stance.velocity)) + 1) {
            return {.velocity = landing + up * stance.velocity.z, .thrown = true};
        }
        if (has_jumped_) {
            return {.velocity = landing};
        }
    }
    const Vector velocity =
        unit(level(gap)) * speed_at_end(speed, length(level(gap)), passing_, seconds);
    return {.velocity = velocity,
            .yields = stance.grounded,
            .floor = terrain_.floor_at(stance.position + velocity * seconds).value_or(up)};
}

bool Beeline::has_arrived(const Stance& stance) const {
    const Vector gap = goal_ - stance.position;
    return !must_jump_ && length(level(gap)) < 0.5 && std::abs(gap.z) <= 40;
}

bool Beeline::waits_for_machinery(const Stance& stance) const {
    const Vector ahead = stance.position + unit(level(goal_ - stance.position)) * 16;
    return stance.machine != 0 || terrain_.slide(stance.position, ahead).machine != 0;
}

} // namespace troupe::navigation
