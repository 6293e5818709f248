#pragma once

#include "navigation/map/solids.hpp"

#include <functional>

namespace troupe::navigation {

/// Hears how much of a long piece of work is done, from 0 to 1. It may throw to end that work.
using Progress = std::function<void(double done)>;

/// The side of a tile. Tiles start at the world's origin.
constexpr double tile_size = 1024;
constexpr int most_tiles = 4096;

/// What a polygon's flags say of it.
constexpr unsigned short open_floor = 1;
constexpr unsigned short low_floor = 2;     ///< A body fits only if it crouches.
constexpr unsigned short machine_floor = 4; ///< A machine may be in its way, or be what bears it.

struct Tiles {
    std::vector<std::string> built; ///< In Detour's format: one for each tile that has a floor.
    std::uint32_t left_out = 0;     ///< Too intricate, even in rough outline.
};

/// The floor on which a body fits. Throws a `MapError` if the map is too large.
Tiles build_tiles(const Solids& solids, const Progress& progress);

/// Whether a body has room to stand on it.
bool has_deck(const Machine& machine);

/// Recast and Detour have Y up, so a point becomes (y, z, x) for them. That keeps left and right.
using Turned = std::array<float, 3>;

inline Turned turned(Vector point) {
    return {static_cast<float>(point.y), static_cast<float>(point.z), static_cast<float>(point.x)};
}

inline Vector unturned(const float* point) {
    return {point[2], point[0], point[1]};
}

} // namespace troupe::navigation
