#pragma once

#include "navigation/map/geometry.hpp"

namespace troupe::navigation {

/// Where a model is put: turned about its own origin, and then moved.
class Transform {
public:
    /// `angles` are pitch, yaw and roll, in degrees.
    explicit Transform(Vector origin = {}, Vector angles = {}) : origin_{origin} {
        const Vector pitch = exact_heading(angles.x);
        const Vector yaw = exact_heading(angles.y);
        const Vector roll = exact_heading(angles.z);
        const Vector level_left = cross(up, yaw);
        forward_ = yaw * pitch.x - up * pitch.y;
        left_ = level_left * roll.x + cross(forward_, level_left) * roll.y;
        upward_ = cross(forward_, left_);
    }

    [[nodiscard]] Vector turned(Vector way) const {
        return forward_ * way.x + left_ * way.y + upward_ * way.z;
    }
    [[nodiscard]] Vector placed(Vector point) const { return turned(point) + origin_; }
    [[nodiscard]] Plane placed(const Plane& plane) const {
        const Vector normal = turned(plane.normal);
        return {normal, plane.distance + dot(normal, origin_)};
    }

private:
    /// A quarter turn must leave a wall square to the axes.
    static Vector exact_heading(double degrees) {
        const Vector way = heading(degrees);
        return std::fmod(degrees, 90) == 0 ? Vector{std::round(way.x), std::round(way.y), 0} : way;
    }

    Vector origin_;
    Vector forward_;
    Vector left_;
    Vector upward_;
};

} // namespace troupe::navigation
