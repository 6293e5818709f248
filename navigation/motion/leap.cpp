#include "navigation/motion/leap.hpp"

namespace troupe::navigation {

double flight_time(double upward_speed, double rise, double gravity) {
    const double square = upward_speed * upward_speed - 2 * gravity * rise;
    return std::max(0.05, (upward_speed + std::sqrt(std::max(0.0, square))) / gravity);
}

Stride fly_to(const Stance& stance, Vector end, double seconds) {
    // More than a player has, so that a leap which a player can just make is sure.
    constexpr double air_control = 1200;
    constexpr double fastest = 420;
    const Vector gap = end - stance.position;
    const Vector across = level(stance.velocity);
    const Vector wanted =
        at_most(level(gap) * (1 / flight_time(stance.velocity.z, gap.z, stance.gravity)),
                std::max(fastest, length(across)));
    return {.velocity = stance.velocity + at_most(wanted - across, air_control * seconds),
            .thrown = true};
}

Leap::Outcome Leap::follow(const Stance& stance, double seconds) {
    constexpr double longest_flight = 8;
    constexpr double longest_approach = 1.5;
    if (stance.in_flight()) {
        flown_for_ += seconds;
        return flown_for_ > longest_flight ? Outcome::missed : Outcome::under_way;
    }
    const Vector miss = end_ - stance.position;
    const bool was_thrown = style_.push == Vector{};
    if (has_flown() || was_thrown) {
        const bool there = stance.swimming ? length(level(miss)) < 256
                                           : length(level(miss)) < 48 && std::abs(miss.z) < 24;
        if (there) {
            return Outcome::landed;
        }
        if (was_thrown || style_.push.z > 0 || flown_for_ > stumble) {
            return Outcome::missed;
        }
    }
    flown_for_ = 0;
    walked_for_ += seconds;
    return walked_for_ > longest_approach ? Outcome::missed : Outcome::under_way;
}

Stride Leap::fly(const Stance& stance, double seconds) const {
    using Flight = LeapStyle::Flight;
    // On its way down a body could otherwise turn back onto the ledge that it is leaving.
    const bool leaves_ledge =
        style_.push != Vector{} && style_.push.z == 0 && stance.position.z > start_.z - step_height;
    if (style_.flight == Flight::coasts || leaves_ledge) {
        const Vector across = level(style_.push != Vector{} ? style_.push : stance.velocity);
        return {.velocity = across + up * stance.velocity.z, .thrown = true};
    }
    if (style_.flight == Flight::rises_first && stance.velocity.z > 0 &&
        stance.position.z < end_.z) {
        return {.velocity = stance.velocity, .thrown = true};
    }
    return fly_to(stance, end_, seconds);
}

Stride Leap::steer(const Stance& stance, double seconds) const {
    if (stance.in_flight()) {
        return fly(stance, seconds);
    }
    const Vector across = level(style_.push);
    const double run_up = style_.run_up - dot(stance.position - start_, unit(across));
    if (style_.push.z > 0 && run_up > 1) {
        return {.velocity = at_most(across, run_up / seconds)};
    }
    return {.velocity = across, .jump = style_.push.z > 0};
}

} // namespace troupe::navigation
