#pragma once

#include "navigation/motion/stride.hpp"
#include "navigation/steering/directions.hpp"
#include "navigation/steering/terrain.hpp"

namespace troupe::navigation {

/// Steers a body straight to a goal, along a way that a player has gone. It needs no path, and does
/// not shun brinks.
class Beeline {
public:
    Beeline(const Terrain& terrain, Vector goal, WalkManner manner)
        : terrain_{terrain}, goal_{goal}, passing_{manner.passing}, must_jump_{manner.jumps} {}

    Stride steer(const Stance& stance, double speed, double seconds);

    [[nodiscard]] bool has_arrived(const Stance& stance) const;
    /// Whether a door or a lift may yet clear the way or carry the body there.
    [[nodiscard]] bool waits_for_machinery(const Stance& stance) const;

private:
    const Terrain& terrain_;
    Vector goal_;
    bool passing_;
    bool must_jump_;
    bool has_jumped_ = false; ///< And has not landed.
};

} // namespace troupe::navigation
