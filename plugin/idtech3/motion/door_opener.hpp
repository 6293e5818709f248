#pragma once

#include "plugin/idtech3/motion/terrain.hpp"

namespace troupe::idtech3 {

/// Finds the switches for the locked doors on one journey, and remembers which it has tried.
class DoorOpener {
public:
    explicit DoorOpener(const Terrain& terrain) : terrain_{terrain} {}

    /// Starts an errand to the nearest switch of `door`. None when all have been tried.
    /// An errand that is under way has run into the door, so its switch is on the far side.
    std::optional<Path> path_to_switch(Vector from, int door, const Penalties& penalties);

    [[nodiscard]] bool has_errand() const { return errand_.has_value(); }
    void end_errand() { errand_.reset(); }

private:
    [[nodiscard]] std::optional<Path> path_to_touch(Vector from, const Box& box,
                                                    const Penalties& penalties) const;

    const Terrain& terrain_;
    std::map<int, int> tries_; ///< By the switch's model, as is the errand.
    std::optional<int> errand_;
};

} // namespace troupe::idtech3
