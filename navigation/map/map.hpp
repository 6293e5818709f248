#pragma once

#include "navigation/map/machinery.hpp"

#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>

namespace troupe::navigation {

/// A map cannot be found or used. Its text is the cause, without the map's name.
class MapError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// In bytes.
constexpr std::size_t largest_map = std::size_t{256} << 20;
/// No map of either game reaches further from the origin.
constexpr double world_edge = 131'072;

struct Entity {
    std::map<std::string, std::string, std::less<>> values; ///< Their keys are in lower case.
    Box bounds;                                             ///< Of its brushes, if it has any.

    int model = 0; ///< Their number.

    /// "" if it has none.
    [[nodiscard]] std::string_view text(std::string_view key) const;
    [[nodiscard]] std::optional<double> number(std::string_view key) const;
    [[nodiscard]] std::string_view kind() const { return text("classname"); }
    /// As the games read most numbers: 0 stands for `usual` too.
    [[nodiscard]] double number_or(std::string_view key, double usual) const;
    /// Whether any of `bits` is among its `spawnflags`.
    [[nodiscard]] bool has_flag(unsigned bits) const;
    [[nodiscard]] Vector vector(std::string_view key) const;
    [[nodiscard]] Vector origin() const { return vector("origin"); }
    /// Pitch, yaw and roll, in degrees.
    [[nodiscard]] Vector angles() const;
    /// The unit vector along which it moves or pushes.
    [[nodiscard]] Vector direction() const;
};

constexpr std::size_t most_entities = 16'384;

/// Throws a `MapError` unless the text is a list of blocks of quoted keys and values.
std::vector<Entity> read_entities(std::string_view text);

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
