#pragma once

#include <algorithm>
#include <cmath>

namespace troupe::navigation {

/// In id Tech 3's units. Z is up.
struct Point {
    double x = 0;
    double y = 0;
    double z = 0;

    bool operator==(const Point&) const = default;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Point operator-(Point a, Point b) { return a + b * -1; }
    friend Point operator*(Point a, double by) { return {a.x * by, a.y * by, a.z * by}; }
};

constexpr Point up{0, 0, 1};

inline double dot(Point a, Point b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline Point cross(Point a, Point b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline double length(Point way) {
    return std::sqrt(dot(way, way));
}

/// Zero for a way that has no length.
inline Point unit(Point way) {
    return length(way) > 1e-9 ? way * (1 / length(way)) : Point{};
}

/// Its normal is a unit long, and points out of what it bounds.
struct Plane {
    Point normal;
    double distance = 0;

    [[nodiscard]] double height_of(Point point) const { return dot(normal, point) - distance; }
};

/// It starts empty.
struct Box {
    Point low{HUGE_VAL, HUGE_VAL, HUGE_VAL};
    Point high{-HUGE_VAL, -HUGE_VAL, -HUGE_VAL};

    void add(Point point) {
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
    [[nodiscard]] Point centre() const { return (low + high) * 0.5; }
    [[nodiscard]] Box grown(Point by) const { return {low - by, high + by}; }
    [[nodiscard]] bool meets(const Box& other) const {
        return low.x <= other.high.x && high.x >= other.low.x && low.y <= other.high.y &&
               high.y >= other.low.y && low.z <= other.high.z && high.z >= other.low.z;
    }
};

// A body, and what it can do. Everywhere in `navigation`, a position is that of its feet.
constexpr double body_radius = 15;
constexpr double step_height = 18;
constexpr double gravity = 800;
/// The upward part of the normal of the steepest floor.
constexpr double least_floor_normal = 0.7;
/// The games name a body by the point this far above its feet.
constexpr double origin_height = 24;

} // namespace troupe::navigation
