#include "server_stub/world/aim.hpp"

#include "navigation/level.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/map_writer.hpp"
#include "tests/support/temporary_folder.hpp"

namespace troupe::tests {
namespace {

bool lands_near(std::optional<Vector> found, Vector wanted) {
    return found && within(*found, wanted, 0.5);
}

TEST_CASE("On the plain floor a look ends at height 0, from 50 up or from a spectator's position") {
    const server_stub::Terrain terrain;
    CHECK(aimed_footing(terrain, {{0, 0, 0}}, 0, 45) == Vector{50, 0, 0});
    CHECK(aimed_footing(terrain, {{5, 5, 300}, true}, 270, 45) == Vector{5, -295, 0});
    CHECK(aimed_footing(terrain, {{5, 5, 300}, true}, 0, 90) == Vector{5, 5, 0});
    CHECK_FALSE(aimed_footing(terrain, {{0, 0, 0}}, 0, GENERATE(0, -10, -90)));
}

TEST_CASE("A look that meets a wall ends a body's width in front of it, however it glances") {
    server_stub::Terrain terrain;
    terrain.add_wall({100, -5000, 0}, {GENERATE(100.0, 120.0), 5000, 0});
    const auto found =
        aimed_footing(terrain, {{0, 0, 0}}, GENERATE(0, 40, 85), GENERATE(-20, 0, 1));
    CHECK(found.value().x <= 85);
    CHECK(found.value().x >= 75);
    CHECK(found.value().z == 0);
}

TEST_CASE("On a map a look ends on safe floor, clear of walls") {
    MapWriter map{MapWriter::Game::quake3};
    map.box({0, 0, -16}, {400, 400, 0});
    map.box({300, 0, 0}, {316, 100, 128});
    map.box({200, 150, 0}, {280, 250, 40});
    map.box({0, 300, 0}, {400, 400, 8}, MapWriter::Stuff::lava);
    server_stub::Terrain terrain;
    terrain.change_to(std::make_shared<navigation::Level>(navigation::read_map(map.bytes()),
                                                          TemporaryFolder{}.path(), [](double) {}));

    CHECK(lands_near(aimed_footing(terrain, {{50, 50, 24}}, 0, 45), {100, 50, 24}));
    CHECK(lands_near(aimed_footing(terrain, {{50, 50, 24}}, 0, -10), {284, 50, 24}));
    CHECK(lands_near(aimed_footing(terrain, {{240, 200, 200}, true}, 0, 90), {240, 200, 64}));
    CHECK_FALSE(aimed_footing(terrain, {{200, 350, 200}, true}, 0, 90));
    CHECK_FALSE(aimed_footing(terrain, {{50, 50, 24}}, 180, 0));
}

} // namespace
} // namespace troupe::tests
