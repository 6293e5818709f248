#pragma once

#include <troupe/troupe.h>

#include <cmath>
#include <numbers>

namespace troupe::idtech3 {

/// Laid out as the engine's `vec3_t`. As angles, it is pitch, yaw and roll.
struct Vector {
    float x = 0;
    float y = 0;
    float z = 0;

    bool operator==(const Vector&) const = default;
};

inline Vector operator+(Vector a, Vector b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

inline Vector operator-(Vector a, Vector b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

inline Vector operator*(Vector a, float factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}

inline float dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline float length(Vector a) {
    return std::sqrt(dot(a, a));
}

/// Without its height.
inline Vector level(Vector a) {
    return {a.x, a.y, 0};
}

constexpr float radians_per_degree = std::numbers::pi_v<float> / 180;

inline Vector heading(float yaw) {
    return {std::cos(yaw * radians_per_degree), std::sin(yaw * radians_per_degree), 0};
}

inline float yaw_of(Vector direction) {
    return std::atan2(direction.y, direction.x) / radians_per_degree;
}

/// The shortest turn from one yaw to another, from -180 to 180.
inline float turn_between(float from, float to) {
    return std::remainder(to - from, 360.0F);
}

inline Vector from_plugin(troupe_vector a) {
    return {static_cast<float>(a.x), static_cast<float>(a.y), static_cast<float>(a.z)};
}

inline troupe_vector to_plugin(Vector a) {
    return {a.x, a.y, a.z};
}

} // namespace troupe::idtech3
