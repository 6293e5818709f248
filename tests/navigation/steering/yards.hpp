// The small maps that bodies are steered on.
#pragma once

#include "tests/support/catch.hpp"
#include "tests/support/machine_map.hpp"
#include "tests/support/trial_ground.hpp"

namespace troupe::tests {

using navigation::Move;
using Moves = std::set<Move>;
using Status = TrialGround::Status;

constexpr Vector yard{100, 100, 0};

constexpr Vector platform(double height) {
    return {600, 100, height};
}

/// The yard ends at X 200, and the platform begins at X 500. Between them is the void.
inline MapWriter yard_and_platform(double height, MapWriter::Game game = arena) {
    MapWriter map{game};
    map.box({10, 10, -16}, {200, 200, 0});
    map.box({500, 10, -16}, {700, 200, height});
    return map;
}

/// The same, with the yard's floor going on to the platform.
inline MapWriter long_yard(double height = 0, MapWriter::Game game = arena) {
    MapWriter map = yard_and_platform(height, game);
    map.box({200, 10, -16}, {500, 200, 0});
    return map;
}

/// A long yard with a wall from X 340 to `end`, whose opening is in the middle.
inline MapWriter yard_with_opening(double width, double end = 356, MapWriter::Game game = arena) {
    MapWriter map = long_yard(0, game);
    map.box({340, 0, 0}, {end, 100 - width / 2, 200});
    map.box({340, 100 + width / 2, 0}, {end, 210, 200});
    return map;
}

inline void fit(MapWriter& map, const std::string& entity) {
    map.entity(entity_keys("classname=" + entity));
}

inline void fit(MapWriter& map, const std::string& entity, Point low, Point high) {
    map.entity(entity_keys("classname=" + entity), low, high);
}

/// Checks that the path has just those moves, and that a body gets there by it.
inline void check_travel(const MapWriter& map, Vector from, Vector to, const Moves& moves) {
    TrialGround ground{map};
    CHECK(ground.moves(from, to) == moves);
    CHECK(ground.obstacle(from, to).empty());
    ground.send(1, from, to);
    CHECK(ground.all_arrive());
}

/// Checks that there is no path, and that a body says so and stays. Returns what is in the way.
inline std::string obstacle_on(const MapWriter& map, Vector from, Vector to) {
    TrialGround ground{map};
    CHECK(ground.moves(from, to).empty());
    const auto& body = ground.send(1, from, to);
    ground.wait(1);
    CHECK(body.decision.status == Status::no_path);
    CHECK(within(feet_of(body), from, 1));
    return ground.obstacle(from, to);
}

} // namespace troupe::tests
