// Makes small maps in the formats of both games.
#pragma once

#include "tests/support/events.hpp"

#include <array>
#include <string_view>

namespace troupe::tests {

class MapWriter {
public:
    enum class Game : std::uint8_t { quake3, jedi_academy };
    enum class Stuff : std::uint8_t { solid, lava, water, glass, player_clip, pit };

    explicit MapWriter(Game game) : game_{game} {}

    void box(Point low, Point high, Stuff stuff = Stuff::solid);
    /// It rises from the bottom of the box to its top, along X.
    void ramp(Point low, Point high);
    /// A curved floor that spans the box along X, and bulges up to its top.
    void arch(Point low, Point high);
    /// `keys` are as in the file: `"classname" "info_player_start"`.
    void entity(const std::string& keys);
    void entity(const std::string& keys, Point low, Point high);

    [[nodiscard]] std::string bytes() const;

private:
    struct Brush {
        std::vector<std::array<double, 4>> planes;
        Stuff stuff;
        Point low;
        Point high;
    };

    static Brush brush_of(Point low, Point high, Stuff stuff);

    Game game_;
    std::vector<Brush> world_;
    std::vector<Brush> models_;
    std::vector<Point> controls_; ///< Nine for each patch.
    std::string entities_ = "{\n\"classname\" \"worldspawn\"\n}\n";
};

/// Makes `"classname" "func_door" "wait" "-1"` of `classname=func_door;wait=-1`.
std::string entity_keys(std::string_view pairs);

} // namespace troupe::tests
