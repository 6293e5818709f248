#pragma once

#include "navigation/map/brush.hpp"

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
    [[nodiscard]] Vector origin() const;
};

/// Throws a `MapError` unless the text is a list of blocks of quoted keys and values.
std::vector<Entity> read_entities(std::string_view text);

/// What matters of a map to someone who walks on it. Doors count as open, and lifts as down.
struct Map {
    double body_height = 0;
    std::vector<Brush> solids;
    std::vector<Box> hazards; ///< Lava, slime, and triggers that hurt.
    std::vector<Box> waters;
    std::vector<Box> carriers; ///< Jump pads and teleporters.
    std::vector<Entity> entities;

    /// The feet of the players who spawn, which may be above the floor.
    [[nodiscard]] std::vector<Vector> spawn_points() const;
    /// The first entity that `entity` targets, or null.
    [[nodiscard]] const Entity* target_of(const Entity& entity) const;
};

/// Reads `IBSP` 46 and `RBSP` 1. Throws a `MapError` for any other, damaged or oversized file.
Map read_map(std::string_view bytes);

/// How far a `func_plat` sinks from where it is drawn.
double depth_of(const Entity& lift);

} // namespace troupe::navigation
