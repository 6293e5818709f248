#pragma once

#include "navigation/map/geometry.hpp"

#include <array>
#include <optional>

namespace troupe::navigation {

/// How far a crosshair reaches. No hall of either game is longer.
constexpr double aim_reach = 32'768;

/// How far the feet of a body are put above a point that is aimed at, in turn, until it fits. The
/// point is never above the body, so no floor lies between the two.
constexpr auto aim_lifts = std::to_array<double>({1, step_height + 1, -24, -54});

/// The end of a look from `eye`. Pitch is in degrees below the horizon.
inline Vector end_of_look(Vector eye, double yaw, double pitch) {
    const Vector tilt = heading(pitch);
    return eye + (heading(yaw) * tilt.x - up * tilt.y) * aim_reach;
}

/// Where a body stands that is sent to `spot`, on which a look along `yaw` has ended: beneath it,
/// or else a little aside, the nearer to whoever looks the better.
/// `clear_share(from, to)` is how much of a line, from 0 to 1, comes before something solid.
/// `footing(point)` is where a body that is let down from that point stands safely, if it fits.
std::optional<Vector> footing_for_aim(Vector spot, double yaw, const auto& clear_share,
                                      const auto& footing) {
    if (const std::optional<Vector> beneath = footing(spot)) {
        return beneath;
    }
    for (const double reach : {body_radius + 1, 24.0, 40.0}) {
        for (const double turn : {180, 135, 225, 90, 270, 45, 315, 0}) {
            const Vector aside = spot + heading(yaw + turn) * reach;
            const auto found = clear_share(spot, aside) == 1 ? footing(aside) : std::nullopt;
            if (found) {
                return found;
            }
        }
    }
    return std::nullopt;
}

} // namespace troupe::navigation
