#pragma once

#include "base/vector.hpp"

#include <troupe/troupe.h>

namespace troupe::idtech3 {

/// The engine's `vec3_t`, only to store a `Vector` or to point the engine at one. As angles, it is
/// pitch, yaw and roll.
struct StoredVector {
    float x, y, z;

    [[nodiscard]] Vector value() const { return {x, y, z}; }
};

inline StoredVector stored(Vector a) {
    return {static_cast<float>(a.x), static_cast<float>(a.y), static_cast<float>(a.z)};
}

inline Vector from_plugin(troupe_vector a) {
    return {a.x, a.y, a.z};
}

inline troupe_vector to_plugin(Vector a) {
    return {a.x, a.y, a.z};
}

} // namespace troupe::idtech3
