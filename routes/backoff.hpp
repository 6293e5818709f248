#pragma once

#include "base/units.hpp"

#include <algorithm>

namespace troupe::routes {

/// Counts a failure in `failures`, and returns how long to wait: `first` after the first, and
/// twice as long after each further one, up to `longest`.
inline Time back_off(std::uint8_t& failures, Time first, Time longest) {
    const Time wait = std::min(first * (1 << std::min<int>(failures, 16)), longest);
    failures = static_cast<std::uint8_t>(std::min(failures + 1, 255));
    return wait;
}

} // namespace troupe::routes
