#pragma once

#include "navigation/map/entities.hpp"
#include "navigation/map/machinery.hpp"
#include "navigation/map/map_error.hpp"

#include <functional>
#include <optional>
#include <string>

namespace troupe::navigation {

/// In bytes.
constexpr std::size_t largest_map = std::size_t{256} << 20;

/// What matters of a map to someone who walks on it.
struct Map {
    double body_height = 0;
    double gravity = 800;
    std::vector<Brush> solids; ///< Only what never moves or goes.
    std::vector<Box> hazards;  ///< Lava, slime, what spins or swings, and triggers that harm.
    std::vector<Box> waters;
    std::vector<Box> pits; ///< Where the map says that nothing which falls is to be kept.
    std::vector<Machine> machines;
    std::vector<Carrier> carriers;
    /// Those that the game type has, with those of the maps within it.
    std::vector<Entity> entities;

    /// Of one of `machines`.
    [[nodiscard]] std::size_t index_of(const Machine& machine) const {
        return static_cast<std::size_t>(&machine - machines.data());
    }
    /// The origins of the players who spawn, which may be well above the floor.
    [[nodiscard]] std::vector<Vector> spawn_points() const;
};

/// What a map depends on beside its own file.
struct MapSetting {
    int game_type = 0; ///< `g_gametype`.
    /// Gives the files that `maps_within` names. If it is empty, those maps are left out.
    std::function<std::optional<std::string>(const std::string& path)> read_file;
};

/// Reads `IBSP` 46 and `RBSP` 1. Throws a `MapError` for any other, damaged or oversized file, and
/// if `read_file` lacks a map within it.
Map read_map(std::string_view bytes, const MapSetting& setting = {});

/// The paths, such as `maps/hut.bsp`, that its `misc_bsp` entities name, each once. Throws as
/// `read_map` does, but reads only the entities.
std::vector<std::string> maps_within(std::string_view bytes, int game_type);

} // namespace troupe::navigation
