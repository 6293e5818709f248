#pragma once

#include "base/number.hpp"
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
inline troupe_vector to_plugin_in_tenths(Vector a) {
    return {to_tenths(a.x), to_tenths(a.y), to_tenths(a.z)};
}

} // namespace troupe::idtech3
