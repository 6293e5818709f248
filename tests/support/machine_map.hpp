#pragma once

#include "navigation/map/map.hpp"
#include "tests/support/map_writer.hpp"

namespace troupe::tests {

/// An entity, as `func_door;wait=-1`. If it has a box, that is the next model, counted from 1.
struct Fitting {
    Fitting(const char* words) : text{words} {}
    Fitting(std::string words, navigation::Box bounds = {}) : text{std::move(words)}, box{bounds} {}

    std::string text;
    navigation::Box box;
};

constexpr auto arena = MapWriter::Game::quake3;
constexpr auto academy = MapWriter::Game::jedi_academy;

// Where tests put things. They are far enough apart that a body meets only one.
constexpr navigation::Box door_box{{0, 0, 0}, {16, 64, 106}};
constexpr navigation::Box second_leaf_box{{0, 64, 0}, {16, 256, 106}};
constexpr navigation::Box button_box{{400, 0, 32}, {410, 32, 64}};
constexpr navigation::Box trigger_box{{-464, -64, 0}, {-336, 64, 32}};
constexpr navigation::Box plat_box{{0, 400, 0}, {128, 528, 106}};

/// A map with a floor of one brush, and those entities.
inline std::string bytes_with(MapWriter::Game game, const std::vector<Fitting>& fittings) {
    MapWriter writer{game};
    writer.box({-600, -600, -16}, {600, 600, 0});
    for (const auto& [text, box] : fittings) {
        const std::string keys = entity_keys("classname=" + text);
        if (box.empty()) {
            writer.entity(keys);
        } else {
            writer.entity(keys, {box.low.x, box.low.y, box.low.z},
                          {box.high.x, box.high.y, box.high.z});
        }
    }
    return writer.bytes();
}

inline navigation::Map map_with(MapWriter::Game game, const std::vector<Fitting>& fittings,
                                int game_type = 0) {
    return navigation::read_map(bytes_with(game, fittings), {game_type, {}});
}

inline bool is_near(Vector one, Vector other) {
    return within(one, other, 0.01);
}

} // namespace troupe::tests
