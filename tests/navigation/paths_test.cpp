// Paths on small maps. Each has a yard, and a platform east of it.
#include "navigation/level.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/map_writer.hpp"
#include "tests/support/temporary_folder.hpp"

#include <set>

namespace troupe::tests {
namespace {

using navigation::Move;
using Game = MapWriter::Game;
using Moves = std::set<Move>;

/// The yard ends at X 200, and the platform begins at X 500.
MapWriter yard_and_platform(double height, Game game = Game::quake3) {
    MapWriter map{game};
    map.box({10, 10, -16}, {200, 200, 0});
    map.box({500, 10, -16}, {700, 200, height});
    map.entity(R"("classname" "info_player_deathmatch" "origin" "100 100 25")");
    return map;
}

/// How the body travels between the yard and the platform. Empty if it cannot.
Moves moves_on(const MapWriter& map, double height, bool back = false) {
    const navigation::Level level{map.bytes(), TemporaryFolder{}.path(), [](double) {}};
    const Vector yard{100, 100, 0};
    const Vector platform{600, 100, height};
    Moves moves;
    for (const auto& step :
         level.path(back ? platform : yard, back ? yard : platform).value_or(navigation::Path{})) {
        moves.insert(step.move);
    }
    return moves;
}

} // namespace

TEST_CASE("Paths go over stairs, ramps and curved patches, in both games' maps") {
    const Game game = GENERATE(Game::quake3, Game::jedi_academy);
    MapWriter stairs = yard_and_platform(96, game);
    CHECK(moves_on(stairs, 96).empty());
    for (int step = 0; step < 6; ++step) {
        stairs.box({200.0 + 50 * step, 10, -16}, {500, 200, 16.0 * (step + 1)});
    }
    CHECK(moves_on(stairs, 96) == Moves{Move::walk});

    MapWriter ramp = yard_and_platform(150, game);
    ramp.ramp({200, 10, 0}, {500, 200, 150});
    CHECK(moves_on(ramp, 150) == Moves{Move::walk});

    MapWriter bridge = yard_and_platform(0, game);
    bridge.arch({200, 10, 0}, {500, 200, 50});
    CHECK(moves_on(bridge, 0) == Moves{Move::walk});
}

TEST_CASE("A body drops off a high ledge and jumps onto a low one, but climbs no steep slope") {
    const double height = GENERATE(36, 400);
    MapWriter map = yard_and_platform(height);
    map.box({200, 10, -16}, {500, 200, 0});
    CHECK(moves_on(map, height) == (height < 40 ? Moves{Move::walk, Move::jump} : Moves{}));
    map.entity(R"("classname" "info_player_start" "origin" "600 100 500")");
    CHECK(moves_on(map, height, true) == Moves{Move::walk, Move::drop});
    map.ramp({300, 10, 0}, {500, 200, height});
    CHECK(moves_on(map, height).empty() == (height > 40));
}

TEST_CASE("Doors are open, and walls, low ceilings and lava are not") {
    const Game game = GENERATE(Game::quake3, Game::jedi_academy);
    MapWriter map = yard_and_platform(0, game);
    map.box({200, 10, -16}, {500, 200, 0});
    map.entity(R"("classname" "func_door")", {300, 0, 0}, {320, 210, 100});
    CHECK(moves_on(map, 0) == Moves{Move::walk});
    MapWriter walled = map;
    walled.entity(R"("classname" "func_static")", {400, 0, 0}, {420, 210, 100});
    CHECK(moves_on(walled, 0).empty());
    for (const std::string flags : {"0", "1"}) {
        MapWriter switched = map;
        switched.entity("classname func_usable // as the games read it\nspawnflags " + flags + " ",
                        {400, 0, 0}, {420, 210, 100});
        CHECK(moves_on(switched, 0).empty() == (flags == "0"));
    }
    MapWriter low = map;
    low.box({300, 0, 40}, {400, 210, 200});
    CHECK(moves_on(low, 0).empty());
    map.box({190, 0, 0}, {520, 210, 16}, MapWriter::Stuff::lava);
    CHECK(moves_on(map, 0).empty());
}

TEST_CASE("Teleporters, jump pads, lifts and water each lead up") {
    const auto [keys, travel] = GENERATE(table<std::string, Move>({
        {R"("classname" "trigger_teleport" "target" "exit")", Move::teleport},
        {R"("classname" "trigger_push" "target" "APEX")", Move::jump_pad},
        {R"("classname" "func_plat" "height" "200")", Move::ride},
        {"", Move::climb_out},
    }));
    MapWriter map = yard_and_platform(200);
    map.box({200, 10, -16}, {500, 200, 0});
    map.entity(R"("classname" "misc_teleporter_dest" "targetname" "exit" "origin" "650 100 230")");
    map.entity(R"("classname" "target_position" "targetname" "apex" "origin" "470 100 400")");
    map.entity(R"("classname" "info_player_start" "origin" "600 100 230")");
    if (travel == Move::climb_out) {
        map.box({200, 10, 0}, {500, 200, 190}, MapWriter::Stuff::water);
    } else if (travel == Move::ride) {
        map.entity(keys, {420, 60, 192}, {500, 140, 208});
    } else {
        map.entity(keys, {280, 70, 0}, {340, 130, 16});
    }
    CHECK(moves_on(map, 200) == Moves{Move::walk, travel});
}

TEST_CASE("A teleporter leads to the far end of a map") {
    MapWriter map = yard_and_platform(0);
    map.box({-9000, 10, -16}, {-8800, 200, 0});
    map.entity(R"("classname" "trigger_teleport" "target" "far")", {150, 70, 0}, {190, 130, 64});
    map.entity(R"("classname" "trigger_teleport" "target" "near")", {-8900, 70, 0},
               {-8850, 130, 64});
    map.entity(R"("targetname" "far" "origin" "-8950 100 25")");
    map.entity(R"("targetname" "near" "origin" "650 100 25")");
    CHECK(moves_on(map, 0) == Moves{Move::walk, Move::teleport});
}

TEST_CASE("A penalty sends a path the other way round, and an infinite one closes its polygon") {
    MapWriter map{Game::quake3};
    map.box({0, 0, -16}, {800, 600, 0});
    map.box({300, 150, 0}, {500, 400, 200});
    map.entity(R"("classname" "info_player_deathmatch" "origin" "100 200 25")");
    const navigation::Level level{map.bytes(), TemporaryFolder{}.path(), [](double) {}};
    const auto steps = [&](const navigation::Penalties& penalties) {
        return level.search({100, 200, 0}, {700, 200, 0}, penalties).steps;
    };
    const auto goes_north = [&](const navigation::Penalties& penalties) {
        return std::ranges::any_of(steps(penalties),
                                   [](auto step) { return step.position.y > 400; });
    };
    const int passage = level.search({100, 200, 0}, {400, 75, 0}, {}).steps.back().link;
    CHECK_FALSE(goes_north({}));
    CHECK_FALSE(goes_north({{passage, 1}}));
    CHECK(goes_north({{passage, 2000}}));

    const int goal = steps({}).back().link;
    CHECK_FALSE(steps({{goal, 1e6}}).empty());
    CHECK(steps({{goal, HUGE_VAL}}).empty());
}

TEST_CASE("A point too near a wall moves clear of it, and any other stays") {
    MapWriter map = yard_and_platform(96);
    map.box({150, 10, 0}, {200, 200, 200});
    const navigation::Level level{map.bytes(), TemporaryFolder{}.path(), [](double) {}};
    const auto cleared = [&](double x) { return level.solids().clear_of_walls({x, 100, 0}).x; };
    CHECK(cleared(100) == 100);
    CHECK(cleared(140) == 132);
    CHECK(cleared(175) == 175);
}

} // namespace troupe::tests
