#pragma once

#include "routes/world.hpp"

#include <span>
#include <vector>

namespace troupe::stage {

/// Where a player was in one frame.
struct Sample {
    Time time{};
    Placement placement;
    bool crouches = false;
    bool jumps = false;
    bool is_airborne = false;
};

/// A part of a path, between two of its samples.
struct Stretch {
    enum class Kind : std::uint8_t { walk, jump, teleport, halt };

    Kind kind{};
    std::size_t first = 0;
    std::size_t last = 0;
    Vector end; ///< Where it leaves one standing.
};

/// How closely stretches must follow a path.
struct Fidelity {
    double distance = 0; ///< Of any sample from its stretch's line, on the level.
    /// Between a sample, and a steady walk along that line passing it. Nothing if time does not
    /// count.
    std::optional<Time> delay;
    Time shortest_halt{};
};

/// A path in few stretches, each of which begins where the one before ends. A walk ends at the
/// first sample at or after each of `breaks`, which are sorted, or soon after. Only a jump that the
/// ground calls for is kept.
std::vector<Stretch> stretches_of(std::span<const Sample> samples, const routes::World& world,
                                  const Fidelity& fidelity, std::span<const Time> breaks = {});

} // namespace troupe::stage
