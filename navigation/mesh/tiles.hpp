#pragma once

#include "navigation/map/solids.hpp"

#include <functional>

namespace troupe::navigation {

/// Hears how much of a long piece of work is done, from 0 to 1. It may throw to end that work.
using Progress = std::function<void(double done)>;

/// The side of a tile. Tiles start at the world's origin.
constexpr double tile_size = 1024;
/// Detour shares the bits of a polygon's number between these two.
constexpr int most_tiles = 4096;
constexpr int most_polygons_of_a_tile = 1024;

/// The floor on which a body fits, in Detour's format: one string for each tile that has any.
/// Throws a `MapError` if the map is too large.
std::vector<std::string> build_tiles(const Map& map, const Solids& solids,
                                     const Progress& progress);

/// Recast and Detour have Y up, so a point becomes (y, z, x) for them. That keeps left and right.
using Turned = std::array<float, 3>;

inline Turned turned(Vector point) {
    return {static_cast<float>(point.y), static_cast<float>(point.z), static_cast<float>(point.x)};
}

inline Vector unturned(const float* point) {
    return {point[2], point[0], point[1]};
}

} // namespace troupe::navigation
