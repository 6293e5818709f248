#include "navigation/motion/stunts.hpp"

#include "navigation/motion/leap.hpp"

namespace troupe::navigation {

namespace stunts {
namespace {

constexpr double fastest_hop = 420;

} // namespace

Stride hop(const Stance& stance, Vector end) {
    constexpr double margin = 12;
    const Vector gap = end - stance.position;
    const double time = flight_time(jump_speed, gap.z, stance.gravity);
    const Vector way = level(gap) + unit(level(gap)) * margin;
    return {.velocity = at_most(way * (1 / time), fastest_hop), .jump = true};
}

Stride vault(const Stance& stance, Vector end) {
    constexpr double clearance = 24;
    const Vector gap = end - stance.position;
    const double least_time = length(level(gap)) / fastest_hop;
    // The game lifts a body over a ledge that is a step too high.
    const double usual_rise = jump_speed * jump_speed / (2 * stance.gravity) + step_height;
    if (gap.z <= usual_rise && least_time <= flight_time(jump_speed, gap.z, stance.gravity)) {
        return hop(stance, end);
    }
    const double upward = std::max(std::sqrt(2 * stance.gravity * std::max(gap.z + clearance, 0.0)),
                                   stance.gravity * least_time / 2 +
                                       std::min(gap.z, 0.0) / std::max(least_time, 0.05));
    return {.velocity = level(gap) * (1 / flight_time(upward, gap.z, stance.gravity)) + up * upward,
            .thrown = true};
}

Stride climb_out(const Stance& stance, Vector start, Vector end) {
    // What the game gives a swimmer who pushes against a bank.
    constexpr double heave = 350;
    constexpr double highest_heave = 64;
    const Vector onward = unit(level(end - stance.position)) * walking_speed;
    const double rise = end.z - stance.position.z;
    if (stance.in_flight()) {
        return {.velocity = onward + up * stance.velocity.z, .thrown = true};
    }
    if (rise > highest_heave) {
        return {.velocity = at_most(level(start - stance.position) * 4, walking_speed / 2) +
                            up * walking_speed};
    }
    if (rise > step_height && length(level(end - stance.position)) < 96) {
        const double needed = std::sqrt(2 * stance.gravity * (rise + step_height));
        return {.velocity = onward + up * std::min(needed, heave), .thrown = true};
    }
    return {.velocity = onward + up * (stance.swimming ? std::max(rise + 4, 0.0) * 4 : 0)};
}

Stride approach(const Stance& stance, Vector target, double speed) {
    constexpr double near_enough = 4;
    constexpr double eagerness = 8;
    const Vector gap = level(target - stance.position);
    return {.velocity = length(gap) < near_enough ? Vector{} : at_most(gap * eagerness, speed)};
}

} // namespace stunts

} // namespace troupe::navigation
