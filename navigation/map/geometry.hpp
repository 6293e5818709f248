#pragma once

#include "base/vector.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace troupe::navigation {

constexpr Vector up{0, 0, 1};
/// No map of either game reaches further from the origin.
constexpr double world_edge = 131'072;

/// Zero for a way that is no longer than `shortest`.
inline Vector unit(Vector way, double shortest = 0.001) {
    const double size = length(way);
    return size > shortest ? way * (1 / size) : Vector{};
}

inline Vector at_most(Vector way, double longest) {
    return unit(way) * std::min(length(way), longest);
}

/// Eight level directions.
constexpr auto compass = std::to_array<Vector>({{1, 0},
                                                {-1, 0},
                                                {0, 1},
                                                {0, -1},
                                                {0.707, 0.707},
                                                {-0.707, 0.707},
                                                {0.707, -0.707},
                                                {-0.707, -0.707}});

inline Vector cross(Vector a, Vector b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// The unit vector that is square to both, however thin a sliver they span. Zero if they span none.
inline Vector normal_to(Vector a, Vector b) {
    return unit(cross(a, b), 1e-9);
}

/// Its normal is a unit long, and points out of what it bounds.
struct Plane {
    Vector normal;
    double distance = 0;

    [[nodiscard]] double height_of(Vector point) const { return dot(normal, point) - distance; }
};

/// It starts empty.
struct Box {
    Vector low{HUGE_VAL, HUGE_VAL, HUGE_VAL};
    Vector high{-HUGE_VAL, -HUGE_VAL, -HUGE_VAL};

    void add(Vector point) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
    }
    void add(const Box& other) {
        if (!other.empty()) {
            add(other.low);
            add(other.high);
        }
    }

    [[nodiscard]] bool empty() const { return low.x > high.x; }
    [[nodiscard]] Vector centre() const { return (low + high) * 0.5; }
    [[nodiscard]] Vector size() const { return high - low; }
    [[nodiscard]] Vector nearest_to(Vector point) const {
        return {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y),
                std::clamp(point.z, low.z, high.z)};
    }
    /// From its nearest point, at most `depth` further towards its centre.
    [[nodiscard]] Vector inside_from(Vector point, double depth) const {
        const Vector rim = nearest_to(point);
        return rim + at_most(centre() - rim, depth);
    }
    [[nodiscard]] Box grown(Vector by) const { return {low - by, high + by}; }
    [[nodiscard]] Box moved(Vector by) const { return {low + by, high + by}; }
    [[nodiscard]] bool meets(const Box& other) const {
        return low.x <= other.high.x && high.x >= other.low.x && low.y <= other.high.y &&
               high.y >= other.low.y && low.z <= other.high.z && high.z >= other.low.z;
    }
    [[nodiscard]] bool contains(Vector point) const { return meets({point, point}); }
};

// A body, and what it can do. Everywhere in `navigation`, a position is that of its origin.
constexpr double body_radius = 15;
constexpr double step_height = 18;
constexpr double crouching_height = 40;
/// Units a second.
constexpr double walking_speed = 150;
constexpr double running_speed = 300;
constexpr double crouching_speed = 80;
constexpr double jump_speed = 270;
/// The upward part of the normal of the steepest floor.
constexpr double least_floor_normal = 0.7;
/// The games name a body by the point this far above its feet.
constexpr double origin_height = 24;

/// The box of a body that is so tall, around its origin.
inline Box body_shape(double height, double radius = body_radius) {
    return {{-radius, -radius, -origin_height}, {radius, radius, height - origin_height}};
}

} // namespace troupe::navigation
