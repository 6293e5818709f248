#pragma once

#include "plugin/idtech3/abi/vector.hpp"

#include <map>
#include <vector>

namespace troupe::idtech3 {

inline Vector unit(Vector a) {
    const float size = length(a);
    return size > 0.001F ? a * (1 / size) : Vector{};
}

enum class Travel { walk, crouch, swim, climb_out, jump, drop, jump_pad, teleport, ride };

/// Whether a body may stop, or step aside, on the way.
inline bool is_plain(Travel travel) {
    return travel == Travel::walk || travel == Travel::crouch || travel == Travel::swim;
}

struct PathPoint {
    Vector position;              ///< Of a body's origin.
    Travel travel = Travel::walk; ///< From the point before.
    int link = -1;                ///< Names this stretch in `Penalties`.
    int model = 0;                ///< The platform of a ride.
};

/// From where the body is to its goal, both included.
using Path = std::vector<PathPoint>;

/// Units added to the length of links that gave trouble. An infinite one closes the link.
using Penalties = std::map<int, float>;

inline float stretch_length(Vector from, const PathPoint& to) {
    return to.travel == Travel::teleport ? 0 : length(to.position - from);
}

inline float path_length(const Path& path) {
    float sum = 0;
    for (std::size_t index = 1; index < path.size(); ++index) {
        sum += stretch_length(path[index - 1].position, path[index]);
    }
    return sum;
}

} // namespace troupe::idtech3
