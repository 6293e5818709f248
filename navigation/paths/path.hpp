#pragma once

#include "navigation/map/geometry.hpp"

#include <cstdint>
#include <map>
#include <vector>

namespace troupe::navigation {

/// How a body gets to the next point of its path. The mesh's cache holds these numbers.
enum class Move : std::uint32_t {
    walk,
    drop,
    jump,
    climb_out,
    ride,
    jump_pad,
    teleport,
    crouch,
    swim
};

/// Whether a body may stop, or step aside, on the way.
inline bool is_plain(Move move) {
    return move == Move::walk || move == Move::crouch || move == Move::swim;
}

struct PathPoint {
    Vector position;
    Move move = Move::walk; ///< From the point before.
    int link = -1; ///< Names this stretch in `Penalties`. On a mesh, it is the polygon at its end.
    int model = 0; ///< The platform of a ride.
};

using Path = std::vector<PathPoint>;

/// Units added to the length of stretches that gave trouble. An infinite one closes its stretch.
using Penalties = std::map<int, double>;

inline double stretch_length(Vector from, const PathPoint& to) {
    return to.move == Move::teleport ? 0 : length(to.position - from);
}

inline double path_length(const Path& path) {
    double sum = 0;
    for (std::size_t index = 1; index < path.size(); ++index) {
        sum += stretch_length(path[index - 1].position, path[index]);
    }
    return sum;
}

} // namespace troupe::navigation
