// The rounds of trains, and of platforms that bob.
#pragma once

#include "navigation/map/wiring.hpp"

namespace troupe::navigation {

struct Track {
    /// Of the entity's origin. There is only one if it comes to rest there for good.
    std::vector<Vector> stops;
    std::vector<Machine::Leg> legs;
    double head_start = 0;
};

Track track_of_train(const Entity& train, const Contents& contents, const Wiring& wiring,
                     Effort& effort);
Track track_of_bobbing(const Entity& platform);

} // namespace troupe::navigation
