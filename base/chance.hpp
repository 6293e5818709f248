#pragma once

#include "base/units.hpp"

namespace troupe {

/// Seeded randomness (SplitMix64). The standard's distributions differ between libraries, and one
/// seed must give one play everywhere.
class Chance {
public:
    explicit Chance(std::uint64_t seed) : state_{seed} {}

    /// From 0 up to 1.
    double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }

    Time within(TimeRange range) {
        const auto spread = static_cast<std::uint64_t>((range.most - range.least).count());
        return spread == 0 ? range.least
                           : range.least + Time{static_cast<Time::rep>(next() % (spread + 1))};
    }

private:
    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    std::uint64_t state_;
};

} // namespace troupe
