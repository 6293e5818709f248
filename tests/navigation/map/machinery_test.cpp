#include "tests/support/catch.hpp"
#include "tests/support/machine_map.hpp"

namespace troupe::tests {
namespace {

using navigation::Handling;
using navigation::Machine;
using Models = std::vector<int>;

Machine first_machine(MapWriter::Game game, const std::vector<Fitting>& fittings) {
    return map_with(game, fittings).machines.at(0);
}

Models switch_models(const Machine& machine) {
    Models models;
    for (const navigation::Switch& control : machine.switches) {
        models.push_back(control.model);
    }
    return models;
}

bool is_shut_for_good(const Machine& machine) {
    return !machine.is_automatic && machine.switches.empty();
}

navigation::MapSetting with_inner_map(const std::string& bytes) {
    return {0, [bytes](const std::string& path) {
                return path == "maps/hut.bsp" ? std::optional{bytes} : std::nullopt;
            }};
}

} // namespace

TEST_CASE("A plain door slides its length less its lip, for whoever comes near") {
    const auto map = map_with(GENERATE(arena, academy), {{"func_door;angle=-1", door_box}});
    const Machine& door = map.machines.at(0);
    CHECK(map.solids.size() == 1);
    CHECK(door.kind == Machine::Kind::door);
    CHECK(door.model == 1);
    CHECK(door.stops == std::vector<Vector>{{}, {0, 0, 100}});
    CHECK(door.speed == 400);
    CHECK(door.wait == 2);
    CHECK(door.is_automatic);
    CHECK(door.sensor.low == Vector{-122, -2, -2});
    CHECK(door.switches.empty());
}

TEST_CASE("A door that starts open rests at its far end") {
    const Machine door =
        first_machine(arena, {{"func_door;angle=90;lip=2;spawnflags=1", door_box}});
    CHECK(is_near(door.bounds.low, {0, 64, 0}));
    CHECK(is_near(door.stops.at(1), {0, -64, 0}));
}

TEST_CASE("A wait of -1 keeps a door open only in Jedi Academy") {
    CHECK(std::isinf(first_machine(academy, {{"func_door;wait=-1", door_box}}).wait));
    CHECK(first_machine(arena, {{"func_door;wait=-1", door_box}}).wait == 0);
}

TEST_CASE("A named door has the buttons and triggers that reach it, through relays and rings") {
    const auto map = map_with(arena, {{"func_door;targetname=Gate", door_box},
                                      {"func_button;target=GATE", button_box},
                                      {"trigger_multiple;target=one", trigger_box},
                                      "target_relay;targetname=one;target=two",
                                      "target_relay;targetname=two;target=one",
                                      "target_delay;targetname=Two;target=gate;wait=3"});
    const Machine& door = map.machines.at(0);
    CHECK(map.solids.size() == 2);
    CHECK(door.name == "Gate");
    CHECK_FALSE(door.is_automatic);
    REQUIRE(switch_models(door) == Models{2, 3});
    CHECK(door.switches[0].is_solid);
    CHECK(door.switches[0].delay == Approx(0.2));
    CHECK_FALSE(door.switches[1].is_solid);
    CHECK(door.switches[1].delay == 3);
}

TEST_CASE("A relay that is not sure to pass a signal on gives no switch") {
    const std::string relay =
        GENERATE("target_relay;spawnflags=1", "target_relay;spawnflags=4",
                 "target_relay;spawnflags=128", "target_counter", "target_random", "info_notnull");
    CHECK(is_shut_for_good(first_machine(academy, {{"func_door;targetname=gate", door_box},
                                                   {"func_button;target=relay", button_box},
                                                   {relay + ";targetname=relay;target=gate"}})));
}

TEST_CASE("Health makes a door or a button a thing to shoot") {
    const Machine door = first_machine(arena, {{"func_door;health=1;targetname=gate", door_box},
                                               {"func_button;health=5;target=gate", button_box}});
    REQUIRE(switch_models(door) == Models{1, 2});
    CHECK(door.switches[0].handling == Handling::shot);
    CHECK(door.switches[1].handling == Handling::shot);
}

TEST_CASE("The flags of Jedi Academy's doors mean nothing in Quake 3") {
    const auto door_with = [](MapWriter::Game game, int flags) {
        return first_machine(game, {{"func_door;spawnflags=" + std::to_string(flags), door_box}});
    };
    CHECK(door_with(academy, 64).switches.at(0).handling == Handling::use);
    CHECK_FALSE(door_with(academy, 64).is_automatic);
    CHECK(door_with(academy, 8).toggles);
    for (const int flags : {2, 16, 128, 128 + 64}) {
        CHECK(is_shut_for_good(door_with(academy, flags)));
        CHECK(door_with(arena, flags).is_automatic);
    }
}

TEST_CASE("Jedi Academy's triggers ask for keys and a direction") {
    const auto switches_with = [](const std::string& trigger) {
        return first_machine(academy, {{"func_door;targetname=gate", door_box},
                                       {trigger + ";target=gate", trigger_box}})
            .switches;
    };
    const auto panel = switches_with("trigger_multiple;spawnflags=6;angle=90;usetime=1500").at(0);
    CHECK(panel.handling == Handling::use);
    CHECK(panel.facing == Vector{0, 1, 0});
    CHECK(panel.hold == 1.5);
    CHECK(switches_with("trigger_multiple;spawnflags=8").at(0).handling == Handling::shot);
    CHECK(std::isinf(switches_with("trigger_once").at(0).pause));
    CHECK(switches_with("func_usable;spawnflags=72").at(0).is_solid);
    CHECK(switches_with("trigger_multiple;spawnflags=1").size() == 1);
    CHECK(switches_with("trigger_multiple;spawnflags=128").empty());
}

TEST_CASE("A team has its leader's ways, and every member's name and switches") {
    const auto named =
        map_with(academy, {{"func_door;team=pair;spawnflags=2;wait=7", door_box},
                           {"func_door;team=pair;targetname=gate;spawnflags=64", second_leaf_box},
                           {"func_button;target=gate", button_box}});
    REQUIRE(named.machines.size() == 2);
    for (const Machine& leaf : named.machines) {
        CHECK(switch_models(leaf) == Models{2, 3});
        CHECK(leaf.wait == 7);
        CHECK_FALSE(leaf.is_automatic);
    }
    const auto plain = map_with(arena, {{"func_door;team=pair", door_box},
                                        {"func_door;team=pair;targetname=gate", second_leaf_box}});
    CHECK(plain.machines.at(1).is_automatic);
    CHECK(plain.machines.at(0).sensor.high.y == 258);
}

TEST_CASE("A door that opens by itself is a switch for the door that it targets") {
    const Machine door = first_machine(
        arena, {{"func_door;targetname=gate", door_box}, {"func_door;target=gate", plat_box}});
    CHECK(switch_models(door) == Models{2});
}

TEST_CASE("A plat rests below where it is drawn, and a name takes its sensor away") {
    const auto game = GENERATE(arena, academy);
    const Machine plat = first_machine(game, {{"func_plat;wait=9", plat_box}});
    CHECK(plat.kind == Machine::Kind::plat);
    CHECK(plat.bounds.high.z == Approx(6));
    CHECK(plat.stops.at(1) == Vector{0, 0, 100});
    CHECK(plat.wait == 1);
    CHECK(plat.is_automatic);
    CHECK(first_machine(game, {{"func_plat;height=40", plat_box}}).stops.at(1).z == 40);
    CHECK(is_shut_for_good(first_machine(game, {{"func_plat;targetname=lift", plat_box}})));
}

TEST_CASE("A train starts at its first corner, and one without a ring is fixed") {
    std::vector<Fitting> fittings{{"func_train;target=a", door_box},
                                  "path_corner;targetname=a;target=b;origin=100 0 0;wait=2",
                                  "path_corner;targetname=b;target=a;origin=100 0 200;speed=50"};
    const Machine train = first_machine(arena, fittings);
    CHECK(is_near(train.bounds.low, {100, 0, 0}));
    CHECK(train.stops == std::vector<Vector>{{}, {0, 0, 200}});
    CHECK(train.legs.at(0).wait == 2);
    CHECK(train.legs.at(1).travel == 4);
    CHECK(train.is_automatic);

    fittings.back() = "path_corner;targetname=b;origin=100 0 200";
    CHECK(is_near(map_with(arena, fittings).solids.at(1).bounds.low, {}));
    CHECK(is_near(map_with(academy, fittings).solids.at(1).bounds.low, {100, 0, 200}));
}

TEST_CASE("All that a fan or a pendulum sweeps is a hazard") {
    const std::string kind = GENERATE("func_rotating;spawnflags=4", "func_pendulum;speed=90");
    const auto map = map_with(arena, {{kind + ";origin=0 0 300", {{-8, -8, -200}, {8, 8, 0}}}});
    const auto is_hazard = [&](Vector point) {
        return std::ranges::any_of(map.hazards,
                                   [&](const auto& box) { return box.contains(point); });
    };
    CHECK(map.solids.size() == 1);
    CHECK(is_hazard({0, 190, 300}));
    CHECK(is_hazard({0, 0, 110}));
    CHECK_FALSE(is_hazard({50, 0, 300}));
}

TEST_CASE("A wall is a machine only if it can be switched") {
    CHECK(map_with(academy, {{"func_wall", door_box}}).solids.size() == 2);
    CHECK(map_with(academy, {{"func_usable;spawnflags=1", door_box}}).solids.size() == 1);
    CHECK(map_with(arena, {{"func_wall", door_box}}).solids.size() == 1);
    const Machine wall =
        first_machine(academy, {{"func_wall;spawnflags=1;targetname=bridge", door_box},
                                {"func_button;target=bridge", button_box}});
    CHECK(wall.kind == Machine::Kind::wall);
    CHECK(wall.starts_absent);
    CHECK(switch_models(wall) == Models{2});
}

TEST_CASE("What fires when the map starts has had its effect") {
    const auto map =
        map_with(academy, {"trigger_always;target=start",
                           {"func_wall;targetname=start", plat_box},
                           {"func_door;targetname=start;wait=-1;angle=-1", door_box},
                           {"trigger_hurt;targetname=start;spawnflags=3", trigger_box}});
    CHECK(map.machines.at(0).starts_absent);
    CHECK(map.solids.at(1).bounds.low.z == Approx(100));
    CHECK(map.hazards.size() == 1);
}

TEST_CASE("Breakable brushes are machines, and a solid prop is a box") {
    const auto map = map_with(academy, {{"func_glass", door_box},
                                        {"func_breakable;spawnflags=16", plat_box},
                                        "misc_model_breakable;spawnflags=1;origin=0 0 16",
                                        "misc_model_breakable"});
    CHECK(map.machines.at(0).kind == Machine::Kind::breakable);
    CHECK(map.machines.at(0).switches.at(0).handling == Handling::shot);
    CHECK(is_shut_for_good(map.machines.at(1)));
    REQUIRE(map.solids.size() == 2);
    CHECK(is_near(map.solids[1].bounds.high, {16, 16, 32}));
}

TEST_CASE("A jump pad throws to its target under the map's gravity, or along a line") {
    const auto carriers_with = [](MapWriter::Game game, const std::string& flags) {
        return map_with(game, {{"trigger_push;target=top;spawnflags=" + flags, trigger_box},
                               "target_position;targetname=top;origin=-100 0 416"})
            .carriers;
    };
    CHECK(is_near(carriers_with(arena, "4").at(0).velocity, {300, 0, 800}));
    CHECK(is_near(carriers_with(academy, "4").at(0).velocity, {600, 0, 800}));
    CHECK(carriers_with(academy, "128").empty());

    std::string bytes = bytes_with(arena, {{"trigger_push;target=top", trigger_box},
                                           "target_position;targetname=top;origin=-100 0 416"});
    const std::string world = R"("classname" "worldspawn")";
    bytes.replace(bytes.find(world), world.size(), R"("gravity" "200"         )");
    const auto light = navigation::read_map(bytes);
    CHECK(light.gravity == 200);
    CHECK(is_near(light.carriers.at(0).velocity, {150, 0, 400}));
}

TEST_CASE("A pad without a higher target, and a teleporter for spectators, carry nobody") {
    CHECK(map_with(arena, {{"trigger_push;target=low", trigger_box},
                           {"trigger_push", door_box},
                           {"trigger_teleport;target=low;spawnflags=1", plat_box},
                           "target_position;targetname=low"})
              .carriers.empty());
}

TEST_CASE("Teleporters, and triggers that target a push or a teleporter, are carriers") {
    const auto map =
        map_with(arena, {{"trigger_teleport;target=exit", trigger_box},
                         {"trigger_multiple;target=beam", door_box},
                         {"trigger_multiple;target=wind", plat_box},
                         "target_teleporter;targetname=beam;target=exit",
                         "target_push;targetname=wind;angle=-1;speed=500",
                         "misc_teleporter_dest;targetname=exit;origin=1 2 30;angle=90"});
    REQUIRE(map.carriers.size() == 3);
    CHECK(map.carriers[0].exit == Placement{{1, 2, 31}, 90});
    CHECK(map.carriers[1].exit == map.carriers[0].exit);
    CHECK(map.carriers[2].model == 3);
    CHECK(map.carriers[2].velocity == Vector{0, 0, 500});
}

TEST_CASE("Triggers that hurt or kill are hazards, unless they start off") {
    const auto map = map_with(arena, {{"trigger_hurt", door_box},
                                      {"trigger_hurt;spawnflags=1", plat_box},
                                      {"trigger_multiple;target=end", trigger_box},
                                      "target_kill;targetname=end"});
    REQUIRE(map.hazards.size() == 2);
    CHECK(is_near(map.hazards[1].low, trigger_box.low));
}

TEST_CASE("A game type leaves out the entities that are not for it") {
    const auto is_there = [](MapWriter::Game game, int game_type, const std::string& key) {
        return !map_with(game, {{"info_player_start;" + key}}, game_type).spawn_points().empty();
    };
    CHECK_FALSE(is_there(arena, 0, "notfree=1"));
    CHECK(is_there(arena, 3, "notfree=1"));
    CHECK(is_there(arena, 10, "notteam=1"));
    CHECK_FALSE(is_there(arena, 2, "notsingle=1"));
    CHECK_FALSE(is_there(arena, 0, "notq3a=1"));
    CHECK(is_there(arena, 9, "gametype=ffa ctf"));
    CHECK_FALSE(is_there(arena, 12, "!gametype=dom"));
    CHECK(is_there(academy, 3, "notteam=1"));
    CHECK(is_there(academy, 7, "gametype=siege"));
    CHECK_FALSE(is_there(academy, 0, "gametype=siege"));
    CHECK(is_there(academy, 0, "!gametype=ffa"));
}

TEST_CASE("A spawn point is the origin of a body") {
    CHECK(map_with(arena, {"info_player_start;origin=1 2 24"}).spawn_points() ==
          std::vector<Vector>{{1, 2, 24}});
}

TEST_CASE("A map within a map is turned and moved, and each copy has its own wiring") {
    const std::string hut = bytes_with(academy, {{"func_door;targetname=gate", door_box},
                                                 {"func_button;target=gate", button_box},
                                                 "info_player_start;origin=100 0 24"});
    const std::string town = bytes_with(academy, {{"func_static", plat_box},
                                                  "misc_bsp;bspmodel=hut;origin=2000 0 0;angle=90",
                                                  "misc_bsp;bspmodel=HUT;origin=4000 0 0",
                                                  "misc_bsp;bspmodel=fort;notfree=1"});
    CHECK(navigation::maps_within(town, 0) == Texts{"maps/hut.bsp"});
    CHECK(navigation::read_map(town).solids.size() == 2);

    const auto map = navigation::read_map(town, with_inner_map(hut));
    CHECK(is_near(map.solids.at(2).bounds.low, {1400, -600, -16}));
    CHECK(map.spawn_points() == std::vector<Vector>{{2000, 100, 24}, {4100, 0, 24}});
    REQUIRE(map.machines.size() == 2);
    CHECK(map.machines[0].model == 3);
    CHECK(switch_models(map.machines[0]) == Models{4});
    CHECK(map.machines[1].model >= navigation::first_spare_model);
    CHECK(map.machines[1].switches.size() == 1);
}

TEST_CASE("A map within that is missing, damaged or outside the maps is an error") {
    const auto read = [](const std::string& name) {
        return navigation::read_map(bytes_with(academy, {{"misc_bsp;bspmodel=" + name}}),
                                    with_inner_map("RBSP"));
    };
    CHECK_THROWS_WITH(read("fort"), has("maps/fort.bsp, which is missing"));
    CHECK_THROWS_WITH(read("hut"), has("maps/hut.bsp, but it is damaged"));
    CHECK_THROWS_WITH(read("../hut"), has("names no map"));
}

TEST_CASE("A long chain of relays is followed, but thousands of doors times buttons are refused") {
    std::vector<Fitting> chain{{"func_door;targetname=0", door_box},
                               {"func_button;target=8000", button_box}};
    std::vector<Fitting> crowd;
    for (int link = 0; link < 8000; ++link) {
        chain.emplace_back("target_relay;target=" + std::to_string(link) +
                           ";targetname=" + std::to_string(link + 1));
        crowd.emplace_back("func_door;targetname=gate", door_box);
        crowd.emplace_back("func_button;target=gate", button_box);
    }
    CHECK(switch_models(first_machine(arena, chain)) == Models{2});
    CHECK_THROWS_WITH(map_with(arena, crowd), has("links between its entities"));
}

} // namespace troupe::tests
