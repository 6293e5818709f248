#pragma once

#include <cmath>
#include <numbers>

namespace troupe {

/// A point or a way, in id Tech 3's units. Z is up.
struct Vector {
    double x = 0;
    double y = 0;
    double z = 0;

    bool operator==(const Vector&) const = default;

    friend Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Vector operator*(Vector a, double by) { return {a.x * by, a.y * by, a.z * by}; }
};

/// Only to store a `Vector` as the games do, in half the room. It is laid out as their `vec3_t`.
struct StoredVector {
    float x, y, z;

    [[nodiscard]] Vector value() const { return {x, y, z}; }
};

inline StoredVector stored(Vector a) {
    return {static_cast<float>(a.x), static_cast<float>(a.y), static_cast<float>(a.z)};
}

/// Where someone stands, and the yaw in degrees that they face.
struct Placement {
    Vector position;
    double yaw = 0;

    bool operator==(const Placement&) const = default;
};

inline double dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline double length(Vector way) {
    return std::sqrt(dot(way, way));
}

/// Without its height.
inline Vector level(Vector way) {
    return {way.x, way.y, 0};
}

inline bool within(Vector a, Vector b, double range) {
    return dot(a - b, a - b) <= range * range;
}

/// The level unit vector along `yaw`.
inline Vector heading(double yaw) {
    const double radians = yaw * std::numbers::pi / 180;
    return {std::cos(radians), std::sin(radians), 0};
}

/// The yaw that looks along `way`.
inline double yaw_of(Vector way) {
    return std::atan2(way.y, way.x) * 180 / std::numbers::pi;
}

/// The same direction, from 0 up to 360.
inline double normal_yaw(double yaw) {
    const double turned = std::fmod(yaw, 360);
    return turned < 0 ? std::fmod(turned + 360, 360) : std::abs(turned);
}

/// For what is computed and then saved. Sines and cosines would otherwise fill scenes with digits.
inline double to_thousandths(double number) {
    return std::round(number * 1000) / 1000 + 0.0;
}

inline Vector to_thousandths(Vector a) {
    return {to_thousandths(a.x), to_thousandths(a.y), to_thousandths(a.z)};
}

/// The shortest turn from one yaw to another, from -180 to 180.
inline double turn_between(double from, double to) {
    return std::remainder(to - from, 360);
}

} // namespace troupe
