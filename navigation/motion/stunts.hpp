#pragma once

#include "navigation/motion/stride.hpp"

namespace troupe::navigation {

/// Single strides that are more than a walk.
namespace stunts {

/// Takes off at whatever speed lands the body on `end`.
Stride hop(const Stance& stance, Vector end);
/// A hop as high as it takes, as a player makes it with the Force.
Stride vault(const Stance& stance, Vector end);
/// Swims up from `start` to the bank at `end`, and onto it.
Stride climb_out(const Stance& stance, Vector start, Vector end);
/// Slows down as it nears `target`, and stands on it.
Stride approach(const Stance& stance, Vector target, double speed);

} // namespace stunts

} // namespace troupe::navigation
