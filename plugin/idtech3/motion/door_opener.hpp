#pragma once

#include "plugin/idtech3/terrain/terrain.hpp"

namespace troupe::idtech3 {

/// Finds the switches for the locked doors on one walk, and remembers which it has tried.
class DoorOpener {
public:
    explicit DoorOpener(const Terrain& terrain) : terrain_{terrain} {}

    /// The way to the nearest switch of `door`. None when all have been tried.
    /// If one is being sought, the way there has run into the door, so it is on the far side.
    std::optional<Path> path_to_switch(Vector from, int door, const Penalties& penalties);

    [[nodiscard]] bool seeks_switch() const { return sought_.has_value(); }
    void forget_switch() { sought_.reset(); }

private:
    [[nodiscard]] std::optional<Path> path_to_touch(Vector from, const Box& box,
                                                    const Penalties& penalties) const;

    const Terrain& terrain_;
    std::map<int, int> tries_; ///< By the switch's model, as is the one that is sought.
    std::optional<int> sought_;
};

} // namespace troupe::idtech3
