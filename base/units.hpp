#pragma once

#include <chrono>
#include <cstdint>

namespace troupe {

/// A length of time, or a moment counted from the start of the instance.
using Time = std::chrono::milliseconds;

/// Both ends are included, and may be equal.
struct TimeRange {
    Time least{};
    Time most{};

    bool operator==(const TimeRange&) const = default;
};

enum class Gait : std::uint8_t { walk, run, exact };

struct Speed {
    Gait gait = Gait::walk;
    double units_per_second = 0; ///< Only for `Gait::exact`.

    bool operator==(const Speed&) const = default;
};

/// Of an enum that stands for a number.
template <class Id>
constexpr std::uint32_t number(Id id) {
    return static_cast<std::uint32_t>(id);
}

} // namespace troupe
