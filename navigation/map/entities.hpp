#pragma once

#include "navigation/map/geometry.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace troupe::navigation {

struct Entity {
    std::map<std::string, std::string, std::less<>> values; ///< Their keys are in lower case.
    /// The number and the bounds of its brushes, if it has any.
    int model = 0;
    Box bounds;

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

} // namespace troupe::navigation
