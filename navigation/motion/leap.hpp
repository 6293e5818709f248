#pragma once

#include "navigation/motion/stride.hpp"

namespace troupe::navigation {

/// Seconds in the air that are no more than going down a stair.
constexpr double stumble = 0.3;

/// How a body gets from one point to another through the air. The mesh's cache holds it.
struct LeapStyle {
    enum class Flight : std::uint32_t {
        aimed,       ///< It steers for its end all the way.
        rises_first, ///< Only once it is higher than that, for the sake of an overhang.
        coasts,      ///< It keeps pressing the way that it set off.
    };

    /// The velocity that it sets off with. It jumps if that points up, and otherwise walks over the
    /// edge. Zero where a jump pad or a teleporter throws it.
    Vector push;
    double run_up = 0; ///< Units before a jump.
    Flight flight = Flight::aimed;
};

/// Steers one jump, drop or throw. The mesh has only those that this brings off in a simulation.
class Leap {
public:
    Leap(Vector start, Vector end, const LeapStyle& style)
        : start_{start}, end_{end}, style_{style} {}

    enum class Outcome : std::uint8_t { under_way, landed, missed };
    /// Call it first in each frame.
    Outcome follow(const Stance& stance, double seconds);
    [[nodiscard]] Stride steer(const Stance& stance, double seconds) const;

    [[nodiscard]] bool has_flown() const { return flown_for_ > 0; }

private:
    [[nodiscard]] Stride fly(const Stance& stance, double seconds) const;

    Vector start_;
    Vector end_;
    LeapStyle style_;
    double flown_for_ = 0;
    double walked_for_ = 0;
};

/// Seconds until a body has come down to `rise` above where it is, or to its peak if that is lower.
double flight_time(double upward_speed, double rise, double gravity);

/// Steers a body in the air so that it comes down on `end`, as far as it can be steered.
Stride fly_to(const Stance& stance, Vector end, double seconds);

} // namespace troupe::navigation
