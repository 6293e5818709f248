#pragma once

#include "plugin/idtech3/motion/legs.hpp"
#include "plugin/idtech3/terrain/terrain.hpp"

/// Steering for the stretches of a path that are more than a walk. Each gives one frame's stride.
namespace troupe::idtech3::stunts {

/// Takes off at whatever speed lands the body on `end`.
Stride leap(const Stance& stance, Vector end, const Physics& physics);
/// A leap as high as it takes, as a player makes it with the Force.
Stride vault(const Stance& stance, Vector end, const Physics& physics);
/// Steers a body in the air.
Stride fly(const Stance& stance, Vector end);
/// Walks over the edge at `start`.
Stride step_off(const Stance& stance, Vector start, Vector end, double speed);
/// Swims at the bank, which makes the game lift the body out.
Stride climb_out(const Stance& stance, Vector start, Vector end);
/// Waits for a platform, boards it, and steps off.
Stride ride(const Stance& stance, Vector start, const PathPoint& end, double speed,
            const Terrain& terrain);

} // namespace troupe::idtech3::stunts
