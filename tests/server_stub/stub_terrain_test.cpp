#include "server_stub/world/terrain.hpp"

#include "tests/support/catch.hpp"

#include <random>

namespace troupe::tests {
namespace {

using server_stub::Terrain;

Terrain with_wall(Vector corner, Vector opposite) {
    Terrain terrain;
    terrain.add_wall(corner, opposite);
    return terrain;
}

bool is_straight(const Terrain& terrain, Vector from, Vector to) {
    const auto path = terrain.find_path(from, to);
    return path && path->size() == 1;
}

TEST_CASE("A body takes the shortest way round walls, and none into a closed room") {
    Terrain terrain = with_wall({100, -50, 0}, {120, 200, 0});
    const auto length = [&] {
        return length_of({0, 0, 0}, terrain.find_path({0, 0, 0}, {220, 0, 0}).value());
    };
    CHECK(length() == Approx(2 * std::hypot(85, 65) + 50));
    terrain.add_wall({100, -900, 0}, {120, -70, 0});
    CHECK(length() == Approx(2 * std::hypot(85, 215) + 50));
    terrain.add_wall({100, 190, 0}, {400, 200, 0});
    terrain.add_wall({390, -900, 0}, {400, 200, 0});
    CHECK(length() > 1800);
    terrain.add_wall({100, -900, 0}, {400, -890, 0});
    CHECK(!terrain.find_path({0, 0, 0}, {220, 0, 0}));
}

TEST_CASE("A wall is in the way of the walks that cross it or squeeze past it") {
    const Terrain terrain =
        GENERATE(with_wall({100, -50, 0}, {120, 50, 0}), with_wall({120, 50, 0}, {100, -50, 0}),
                 with_wall({100, 50, 0}, {100, -50, 0}));
    CHECK_FALSE(is_straight(terrain, {0, 0, 0}, {300, 0, 0}));
    CHECK_FALSE(is_straight(terrain, {300, 0, 900}, {0, 0, 900}));
    CHECK_FALSE(is_straight(terrain, {0, 64, 0}, {300, 64, 0}));
    CHECK_FALSE(is_straight(terrain, {99, 0, 0}, {300, 0, 0}));
    CHECK(is_straight(terrain, {0, 65, 0}, {300, 65, 0}));
    CHECK(is_straight(terrain, {0, 0, 0}, {80, 0, 0}));
    CHECK(is_straight(terrain, {0, 0, 0}, {0, 0, 0}));
}

TEST_CASE("A body can walk up to a wall, along it and away from it, but not inside it") {
    const Terrain terrain = with_wall({100, -50, 0}, {120, 50, 0});
    const double near = GENERATE(85.0, 99.0, 100.0);
    CHECK(is_straight(terrain, {0, 0, 0}, {near, 0, 0}));
    CHECK(is_straight(terrain, {near, 0, 0}, {near, 300, 0}));
    CHECK(is_straight(terrain, {near, 0, 0}, {0, 0, 0}));
    CHECK_FALSE(is_straight(terrain, {near, 0, 0}, {110, 0, 0}));
    CHECK_FALSE(is_straight(terrain, {110, 0, 0}, {near, 0, 0}));
}

TEST_CASE("A trace ends half a body's width before the nearest wall") {
    Terrain terrain = with_wall({165, -50, 0}, {170, 50, 0});
    terrain.add_wall({115, -50, 0}, {120, 50, 0});
    CHECK(terrain.trace({0, 0, 0}, {200, 0, 0}) == 0.5);
    CHECK(terrain.trace({110, 0, 0}, {200, 0, 0}) == 0);
    CHECK(terrain.trace({110, 0, 0}, {0, 0, 0}) == 1);
    terrain.remove_walls();
    CHECK(terrain.trace({0, 0, 0}, {200, 0, 0}) == 1);
}

TEST_CASE("From wherever a trace ends, a body can walk back") {
    const Terrain terrain = with_wall({-33.3, -47.1, 0}, {21.7, 52.9, 0});
    std::mt19937 random(1);
    std::uniform_real_distribution<double> coordinate(-300, 300);
    for (int trial = 0; trial < 500; ++trial) {
        const Vector from{-200, coordinate(random), 0};
        const Vector to{coordinate(random), coordinate(random) / 4, 0};
        const double part = terrain.trace(from, to);
        const Vector end{from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part, 0};
        REQUIRE(is_straight(terrain, end, from));
    }
}

} // namespace
} // namespace troupe::tests
