#pragma once

#include "base/vector.hpp"

#include <troupe/troupe.h>

namespace troupe::idtech3 {

inline Vector from_plugin(troupe_vector a) {
    return {a.x, a.y, a.z};
}

inline troupe_vector to_plugin(Vector a) {
    return {a.x, a.y, a.z};
}

/// A tenth is finer than anyone can stand, and keeps scene files readable.
inline double rounded(double number) {
    return std::round(number * 10) / 10 + 0.0;
}

inline Vector rounded(Vector a) {
    return {rounded(a.x), rounded(a.y), rounded(a.z)};
}

} // namespace troupe::idtech3
