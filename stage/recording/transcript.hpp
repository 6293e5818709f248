#pragma once

#include "stage/recording/recorder.hpp"

namespace troupe::stage {

/// The steps that play a recording back with its timing.
std::vector<routines::Step> steps_of(const Recording& recording, const routes::World& world);
/// The waypoints that follow its path, with its halts as dwells. Their ids are not set.
std::vector<routes::Waypoint> waypoints_of(const Recording& recording, const routes::World& world);

} // namespace troupe::stage
