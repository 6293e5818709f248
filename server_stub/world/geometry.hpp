#pragma once

#include "base/vector.hpp"

#include <troupe/troupe.h>

#include <cmath>

namespace troupe::server_stub {

inline Vector from_plugin(troupe_vector vector) {
    return {vector.x, vector.y, vector.z};
}

inline troupe_vector to_plugin(Vector vector) {
    return {vector.x, vector.y, vector.z};
}

/// The distance seen from above.
inline double distance_across(Vector from, Vector to) {
    return std::hypot(to.x - from.x, to.y - from.y);
}

} // namespace troupe::server_stub
