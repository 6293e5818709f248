#pragma once

#include "routes/npc.hpp"

namespace troupe::routes {

/// A follower's place, in units from its leader.
struct Station {
    double ahead = 0;
    double left = 0;

    [[nodiscard]] Vector offset(double yaw) const {
        return heading(yaw) * ahead + heading(yaw + 90) * left;
    }

    /// That of a figure which is `offset` from a leader with that yaw.
    static Station at(Vector offset, double yaw) {
        return {dot(offset, heading(yaw)), dot(offset, heading(yaw + 90))};
    }
};

/// Between the rows of a fan, and between those who have squeezed into file.
constexpr double file_spacing = 48;

/// The first follower has the rank 0. `distance` is its own option.
Station station_in(Formation formation, std::size_t rank, double distance);

} // namespace troupe::routes
