#pragma once

#include "navigation/paths/path.hpp"
#include "navigation/steering/terrain.hpp"

namespace troupe::navigation {

/// The distance that counts between upright boxes.
inline double box_distance(Vector offset) {
    return std::max(std::abs(offset.x), std::abs(offset.y));
}

/// Whether a move from the origin enters the square around `centre`.
bool enters_square(Vector move, Vector centre, double half);

struct Detour {
    std::vector<Vector> corners; ///< The last is on the path again.
    std::size_t skipped = 0;     ///< Points of the path that it does without.
};

/// A few steps past the edge of a wall that a body is caught on, as it goes `way`.
std::optional<Detour> find_sidestep(const Terrain& terrain, Vector position, Vector way);

/// The shortest way round someone who stands at `obstacle`, by the corners of their box. None if
/// they are not on the plain part of the path `ahead`, or leave no room.
std::optional<Detour> find_detour(const Terrain& terrain, Vector position,
                                  std::span<const PathPoint> ahead, Vector obstacle);

} // namespace troupe::navigation
