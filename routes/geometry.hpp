#pragma once

#include <cmath>
#include <numbers>

namespace troupe::routes {

/// A point in id Tech 3's units. Z is up.
struct Vector {
    double x = 0;
    double y = 0;
    double z = 0;

    bool operator==(const Vector&) const = default;
};

/// Where someone stands, and the yaw in degrees that they face.
struct Placement {
    Vector position;
    double yaw = 0;

    bool operator==(const Placement&) const = default;
};

inline Vector operator+(Vector a, Vector b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

inline Vector operator-(Vector a, Vector b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

inline Vector operator*(Vector a, double factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}

inline double dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline bool within(Vector a, Vector b, double range) {
    return dot(a - b, a - b) <= range * range;
}

/// The level unit vector along `yaw`.
inline Vector heading(double yaw) {
    const double radians = yaw * std::numbers::pi / 180;
    return {std::cos(radians), std::sin(radians), 0};
}

/// The same direction, from 0 up to 360.
inline double normal_yaw(double yaw) {
    const double turned = std::fmod(yaw, 360);
    return turned < 0 ? std::fmod(turned + 360, 360) : std::abs(turned);
}

/// The yaw that looks along `direction`.
inline double yaw_of(Vector direction) {
    return std::atan2(direction.y, direction.x) * 180 / std::numbers::pi;
}

constexpr int arrival_radius = 16;
/// Height is judged loosely, since a waypoint may be recorded on a stair or in a jump.
constexpr double arrival_height = 48;

inline bool has_arrived(Vector position, Vector goal, double radius = arrival_radius) {
    const Vector gap = goal - position;
    return gap.x * gap.x + gap.y * gap.y <= radius * radius && std::abs(gap.z) <= arrival_height;
}

} // namespace troupe::routes
