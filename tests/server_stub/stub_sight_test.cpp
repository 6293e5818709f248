#include "server_stub/world/terrain.hpp"

#include "navigation/level.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/map_writer.hpp"
#include "tests/support/temporary_folder.hpp"

namespace troupe::tests {
namespace {

bool see_each_other(const server_stub::Terrain& terrain, Vector one, Vector other) {
    const bool seen = terrain.in_sight({one}, {other});
    CHECK(terrain.in_sight({other}, {one}) == seen);
    return seen;
}

TEST_CASE("A wall of any thickness hides only those who are behind it") {
    server_stub::Terrain terrain;
    terrain.add_wall({100, -50, 0}, {GENERATE(100.0, 120.0), 50, 0});
    CHECK_FALSE(see_each_other(terrain, {50, 0, 0}, {150, 0, 0}));
    CHECK_FALSE(terrain.in_sight({{50, 0, 900}, true}, {{150, 0, 0}}));
    CHECK(see_each_other(terrain, {50, 51, 0}, {150, 51, 0}));
    CHECK(see_each_other(terrain, {50, 0, 0}, {100, 0, 0}));
}

TEST_CASE("Without a map, someone on foot high above another is on the next floor") {
    const server_stub::Terrain terrain;
    CHECK_FALSE(see_each_other(terrain, {0, 0, 0}, {60, 0, 100}));
    CHECK_FALSE(see_each_other(terrain, {0, 0, -64}, {0, 0, 0}));
    CHECK(see_each_other(terrain, {0, 0, 0}, {0, 0, 56}));
    CHECK(see_each_other(terrain, {0, 0, 0}, {200, 0, 100}));
    CHECK(terrain.in_sight({{0, 0, 0}}, {{60, 0, 100}, true}));
}

TEST_CASE("On a map, walls and floors block sight, and counters, rails and glass do not") {
    using Stuff = MapWriter::Stuff;
    MapWriter map{GENERATE(MapWriter::Game::quake3, MapWriter::Game::jedi_academy)};
    map.box({0, 0, -16}, {200, 700, 0});
    map.box({96, 0, 0}, {104, 100, 128});
    map.box({96, 100, 0}, {104, 200, 48});
    map.box({98, 248, 0}, {102, 252, 128});
    map.box({96, 300, 0}, {104, 400, 128}, Stuff::glass);
    map.box({96, 400, 0}, {104, 500, 128}, Stuff::player_clip);
    map.box({0, 500, 42}, {200, 700, 44});
    server_stub::Terrain terrain;
    terrain.change_to(std::make_shared<navigation::Level>(navigation::read_map(map.bytes()),
                                                          TemporaryFolder{}.path(), [](double) {}));

    CHECK_FALSE(see_each_other(terrain, {50, 50, 24}, {150, 50, 24}));
    for (const double y : {150, 250, 350, 450}) {
        CAPTURE(y);
        CHECK(see_each_other(terrain, {50, y, 24}, {150, y, 24}));
    }
    // Under a floor that is lower than the eyes of someone who stands.
    CHECK(see_each_other(terrain, {50, 600, 24}, {150, 600, 24}));
    CHECK_FALSE(see_each_other(terrain, {50, 600, 24}, {150, 600, 68}));
}

} // namespace
} // namespace troupe::tests
