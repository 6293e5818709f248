#pragma once

#include "base/units.hpp"
#include "base/vector.hpp"

#include <optional>
#include <vector>

namespace troupe::routes {

/// The way that a leader has come, as its followers have seen it.
class Trail {
public:
    Trail(const Placement& start, Time now);

    /// Notes where the leader is. `facing` counts only after a leap, as through a teleporter.
    /// `reach` is how much of the way behind it to keep.
    void extend(const Placement& leader, Time now, double reach);

    /// The way that it went last.
    [[nodiscard]] double yaw() const { return yaw_; }
    /// Units a second since the look before.
    [[nodiscard]] double pace() const { return pace_; }
    [[nodiscard]] Time last_look() const { return last_look_; }
    /// The point that far back along it, if it is that long.
    [[nodiscard]] std::optional<Vector> behind(double distance) const;
    /// Just beyond where the leader was before its last leap.
    [[nodiscard]] std::optional<Vector> leap() const { return leap_; }

    bool mirrored = false; ///< The formation's left and right have changed places.

private:
    Vector position_;
    Vector turned_at_; ///< Where `yaw_` was last taken.
    double yaw_;
    double pace_ = 0;
    Time last_look_;
    std::optional<Vector> leap_;
    std::vector<StoredVector> steps_; ///< The newest is last.
};

} // namespace troupe::routes
