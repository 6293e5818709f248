#pragma once

#include "base/vector.hpp"

#include <optional>

namespace troupe::routes {

/// Whether the turn is at least `least_turn` degrees, or the yaw that it starts from is unknown.
inline bool is_worth_a_turn(std::optional<double> from, double to, double least_turn) {
    return !from || std::abs(turn_between(*from, to)) >= least_turn;
}

/// The yaw that looks at what is `way` off, if that is worth a turn.
inline std::optional<double> turn_along(Vector way, std::optional<double> from, double least_turn) {
    // Inside or on top of its body, the least shuffle would spin it round.
    constexpr double too_close = 16;
    const bool turns =
        length(level(way)) >= too_close && is_worth_a_turn(from, yaw_of(way), least_turn);
    return turns ? std::optional{yaw_of(way)} : std::nullopt;
}

} // namespace troupe::routes
