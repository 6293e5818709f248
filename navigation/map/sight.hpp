#pragma once

#include "navigation/map/geometry.hpp"

#include <array>

namespace troupe::navigation {

/// A standing figure's eyes are about this far below the top of its box.
constexpr double brow_height = 6;

/// Whether two figures see each other, whose boxes reach `top` above `from` and `to`.
/// `clear_share(from, to)` is how much of a line, from 0 to 1, comes before something opaque.
bool in_sight(Vector from, Vector to, double top, const auto& clear_share) {
    // Lines beside the one between the eyes get past a post or a rail that it happens to meet.
    const Vector aside = unit(cross(to - from, up)) * 10;
    const Vector eye = up * (top - brow_height);
    const std::array offsets{eye, eye + aside + up * 4, eye - aside - up * 12};
    return std::ranges::any_of(offsets, [&](Vector offset) {
        // Someone who crouches under a ceiling does not look out from above it.
        const auto look_out = [&](Vector figure) {
            return figure + offset * clear_share(figure, figure + offset);
        };
        return clear_share(look_out(from), look_out(to)) == 1;
    });
}

} // namespace troupe::navigation
