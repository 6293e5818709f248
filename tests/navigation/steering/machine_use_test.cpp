// Bodies at doors, on lifts and jump pads, and in teleporters.
#include "tests/navigation/steering/yards.hpp"

namespace troupe::tests {
namespace {

MapWriter yard_with(const std::string& barrier, MapWriter::Game game = arena) {
    MapWriter map = yard_with_opening(80, 356, game);
    fit(map, barrier, {340, 60, 0}, {356, 140, 200});
    return map;
}

/// The platform is 200 high, and the deck is flush with it where the map has it.
MapWriter yard_with_deck(const std::string& deck, double top) {
    MapWriter map = long_yard(200);
    fit(map, deck, {404, 52, top - 8}, {500, 148, top});
    return map;
}

} // namespace

TEST_CASE("A body waits for a door that opens by itself, however slowly") {
    const std::string speed = GENERATE("20", "400");
    check_travel(yard_with("func_door;angle=-1;speed=" + speed), yard, platform(0), {Move::walk});
}

TEST_CASE("A body shoots a door open, or uses it") {
    const Moves moves{Move::walk, Move::work};
    check_travel(yard_with("func_door;angle=-1;health=1"), yard, platform(0), moves);
    check_travel(yard_with("func_door;angle=-1;spawnflags=64", academy), yard, platform(0), moves);
}

TEST_CASE("A body goes by way of a door's button or trigger") {
    const std::string worked =
        GENERATE("func_button;angle=90", "func_button;angle=90;health=1", "trigger_multiple");
    MapWriter map = yard_with("func_door;angle=-1;targetname=gate");
    fit(map, worked + ";target=gate", {200, 180, 16}, {232, 200, 64});
    TrialGround ground{map};
    CHECK(ground.moves(yard, platform(0)) == Moves{Move::walk, Move::work});
    ground.send(1, yard, platform(0)).directions.speed = 60;
    CHECK(ground.all_arrive());
}

TEST_CASE("A door whose button is behind it is named, and opens from that side") {
    MapWriter map = yard_with("func_door;angle=-1;targetname=gate");
    fit(map, "func_button;angle=90;target=gate", {450, 180, 16}, {482, 200, 64});
    CHECK(obstacle_on(map, yard, platform(0)) ==
          R"(the door "gate" at 348 100 100, whose switch is out of reach)");
    check_travel(map, platform(0), yard, {Move::walk, Move::work});
}

TEST_CASE("A locked door and a wall are in the way until they are fired") {
    const auto [barrier, words] = GENERATE(table<std::string, std::string>({
        {"func_door;angle=-1;wait=-1", R"(the locked door "gate" at 348 100 100)"},
        {"func_usable", R"(the wall "gate" at 348 100 100)"},
    }));
    TrialGround ground{yard_with(barrier + ";targetname=gate", academy)};
    const auto& body = ground.send(1, yard, platform(0));
    ground.wait(2);
    CHECK(body.decision.status == Status::no_path);
    CHECK(ground.obstacle(yard, platform(0)) == words);
    ground.simulation.fire("gate");
    CHECK(ground.all_arrive());
    CHECK(ground.obstacle(yard, platform(0)).empty());
}

TEST_CASE("A door that has been unlocked stays so, whoever did it") {
    MapWriter map = yard_with("func_door;angle=-1;spawnflags=16;targetname=gate", academy);
    fit(map, "func_button;angle=90;target=gate", {200, 180, 16}, {232, 200, 64});
    TrialGround ground{map};
    CHECK(ground.moves(platform(0), yard).empty());
    if (GENERATE(false, true)) {
        ground.simulation.fire("Gate");
    } else {
        ground.send(1, yard, {680, 100, 0});
        REQUIRE(ground.all_arrive());
        ground.wait(10);
    }
    CHECK(ground.moves(platform(0), yard) == Moves{Move::walk});
    ground.send(2, platform(0), yard);
    CHECK(ground.all_arrive());
}

TEST_CASE("A wall that starts switched off stops a body once it is on") {
    TrialGround ground{yard_with("func_usable;spawnflags=1;targetname=field", academy)};
    const auto& body = ground.send(1, yard, platform(0));
    ground.wait(0.5);
    CHECK(body.decision.status == Status::moving);
    ground.simulation.fire("field");
    CHECK(ground.run(6, [&] { return body.decision.status == Status::no_path; }));
    CHECK(feet_of(body).x < 340);
}

TEST_CASE("A body breaks nothing") {
    CHECK(obstacle_on(yard_with("func_breakable;health=10", academy), yard, platform(0)) ==
          "the breakable at 348 100 100");
    MapWriter map = yard_with("func_door;angle=-1;wait=-1;targetname=gate", academy);
    fit(map, "func_breakable;health=10;target=gate", {200, 180, 0}, {232, 200, 64});
    CHECK_THAT(obstacle_on(map, yard, platform(0)), has("the door"));
}

TEST_CASE("A body rides a plat, a door and a train up") {
    const Moves moves{Move::walk, Move::ride};
    check_travel(yard_with_deck("func_plat;height=192", 200), yard, platform(200), moves);
    check_travel(yard_with_deck("func_door;angle=-1;lip=-184;speed=100", 8), yard, platform(200),
                 moves);
    MapWriter train = long_yard(200);
    fit(train, "func_train;target=top;speed=60", {-48, -48, -8}, {48, 48, 0});
    fit(train, "path_corner;targetname=top;target=bottom;wait=2;origin=452 100 200");
    fit(train, "path_corner;targetname=bottom;target=top;wait=2;origin=452 100 8");
    check_travel(train, yard, platform(200), moves);
}

TEST_CASE("A body boards a lift before it presses a button that it can reach from there") {
    MapWriter map = yard_with_deck("func_door;angle=-1;lip=-184;speed=100;targetname=lift", 8);
    fit(map, "func_button;angle=0;target=lift", {492, 164, 16}, {500, 196, 48});
    TrialGround ground{map};
    ground.send(1, {300, 180, 0}, platform(200));
    CHECK(ground.all_arrive(9));
}

TEST_CASE("A body waits at the brink for a train that crosses the void") {
    MapWriter map = yard_and_platform(0);
    fit(map, "func_train;target=east;speed=80", {-40, -48, -8}, {40, 48, 0});
    fit(map, "path_corner;targetname=east;target=west;wait=2;origin=460 100 0");
    fit(map, "path_corner;targetname=west;target=east;wait=2;origin=240 100 0");
    TrialGround ground{map};
    ground.wait(GENERATE(0, 3, 5, 8));
    const auto& body = ground.send(1, yard, platform(0));
    CHECK_FALSE(ground.run(25, [&] { return feet_of(body).z < -1; }));
    CHECK(ground.all_arrive(0));
}

TEST_CASE("A body takes a jump pad of either kind") {
    MapWriter aimed = long_yard(200);
    // Mappers sink most of a trigger into its pad.
    aimed.box({280, 70, 0}, {340, 130, 4});
    fit(aimed, "trigger_push;target=apex", {280, 70, 0}, {340, 130, 8});
    fit(aimed, "target_position;targetname=apex;origin=470 100 400");
    check_travel(aimed, yard, platform(200), {Move::walk, Move::drop, Move::jump_pad});

    MapWriter linear = long_yard(200, academy);
    fit(linear, "trigger_push;spawnflags=4;speed=800;target=apex", {280, 70, 0}, {340, 130, 16});
    fit(linear, "target_position;targetname=apex;origin=450 100 400");
    check_travel(linear, yard, platform(200), {Move::walk, Move::drop, Move::jump_pad});
}

TEST_CASE("A body keeps off a jump pad that would throw it into the void") {
    MapWriter map = long_yard();
    fit(map, "trigger_push;target=apex", {280, 60, 0}, {340, 140, 16});
    fit(map, "target_position;targetname=apex;origin=310 1500 400");
    check_travel(map, yard, platform(0), {Move::walk});
}

TEST_CASE("Teleporters lead by the far end of a map, but not those for spectators") {
    const auto map_whose_first_has = [](const std::string& flags) {
        MapWriter map = yard_and_platform(0);
        map.box({-9200, 10, -16}, {-8800, 200, 0});
        fit(map, "trigger_teleport;target=far;spawnflags=" + flags, {150, 70, 0}, {190, 130, 64});
        fit(map, "trigger_teleport;target=near", {-8900, 70, 0}, {-8850, 130, 64});
        fit(map, "misc_teleporter_dest;targetname=far;origin=-9150 100 25");
        fit(map, "misc_teleporter_dest;targetname=near;origin=520 100 25");
        return map;
    };
    check_travel(map_whose_first_has("0"), yard, platform(0),
                 {Move::walk, Move::drop, Move::teleport});
    CHECK_THAT(obstacle_on(map_whose_first_has("1"), yard, platform(0)), has("a gap of"));
}

} // namespace troupe::tests
