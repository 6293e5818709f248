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

} // namespace troupe::idtech3
