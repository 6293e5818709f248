#include "navigation/simulation/machines.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/machine_map.hpp"

namespace troupe::tests {
namespace {

using navigation::Handling;

constexpr Vector before_door{-100, 32, 28};
constexpr Vector against_button{384.9, 16, 28};

/// A map whose machines run at 20 frames a second.
struct Works {
    Works(MapWriter::Game game, const std::vector<Fitting>& fittings)
        : map{map_with(game, fittings)} {}

    void wait(double seconds) { stand({0, 0, -1000}, seconds); }

    void stand(Vector centre, double seconds, int ground = 0) {
        for (long frame = 0; frame < std::lround(seconds * 20); ++frame) {
            machines.touch(navigation::Box{centre, centre}.grown({15, 15, 28}), ground);
            machines.step(0.05);
        }
    }

    [[nodiscard]] bool is_at(Vector offset, std::size_t index = 0) const {
        return is_near(machines.offset_of(index).value(), offset);
    }
    [[nodiscard]] bool is_raised(double height) const { return is_at({0, 0, height}); }

    navigation::Map map;
    navigation::Machines machines{map};
};

} // namespace

TEST_CASE("An automatic door opens for a body, stays open for it, and shuts after its wait") {
    Works works{arena, {{"func_door;angle=-1;speed=100", door_box}}};
    works.stand({-140, 32, 28}, 1);
    CHECK(works.is_raised(0));
    works.stand(before_door, 0.5);
    CHECK(works.is_raised(50));
    works.stand(before_door, 5);
    works.wait(1.9);
    CHECK(works.is_raised(100));
    works.wait(0.55);
    CHECK(works.is_raised(50));
    works.stand(before_door, 0.25);
    CHECK(works.is_raised(75));
}

TEST_CASE("A button opens its door once it is pressed in") {
    Works works{arena,
                {{"func_door;angle=-1;targetname=gate", door_box},
                 {"func_button;target=gate", button_box}}};
    works.stand(before_door, 1);
    works.machines.handle(2, Handling::use);
    works.wait(1);
    works.stand(against_button, 0.15);
    CHECK(works.is_raised(0));
    works.stand(against_button, 0.5);
    CHECK(works.is_raised(100));
    works.wait(3);
    CHECK(works.is_raised(0));
}

TEST_CASE("A door that is set off again while it opens turns back") {
    Works works{arena,
                {{"func_door;angle=-1;speed=10;targetname=gate", door_box},
                 {"trigger_multiple;target=gate", trigger_box}}};
    works.stand(trigger_box.centre(), 0.05);
    works.wait(1.95);
    CHECK(works.is_raised(20));
    works.stand(trigger_box.centre(), 0.05);
    works.wait(0.95);
    CHECK(works.is_raised(10));
}

TEST_CASE("A door that toggles goes to its other stop at each use, slowing as it arrives") {
    Works works{academy, {{"func_door;angle=-1;speed=100;spawnflags=72", door_box}}};
    works.machines.handle(1, Handling::use);
    works.wait(0.5);
    CHECK(works.is_raised(70.71));
    works.wait(60);
    CHECK(works.is_raised(100));
    works.machines.handle(1, Handling::use);
    works.wait(1.1);
    CHECK(works.is_raised(0));
}

TEST_CASE("A locked door's switch only unlocks it") {
    Works works{academy,
                {{"func_door;angle=-1;spawnflags=16;targetname=gate", door_box},
                 {"func_button;target=gate", button_box}}};
    works.stand(before_door, 1);
    CHECK(works.is_raised(0));
    works.stand(against_button, 2);
    CHECK(works.is_raised(0));
    works.stand(before_door, 1);
    CHECK(works.is_raised(100));
}

TEST_CASE("The leaves of a team turn back together, when the leader's wait is over") {
    Works works{arena,
                {{"func_door;angle=-1;team=pair;speed=50", door_box},
                 {"func_door;angle=-2;team=pair;speed=100", second_leaf_box}}};
    works.stand(before_door, 0.05);
    works.wait(4.45);
    CHECK(works.is_raised(75));
    CHECK(works.is_at({0, 0, -50}, 1));
}

TEST_CASE("A plat rises for a body on its middle, and stays up while it is stood on") {
    Works works{arena, {{"func_plat", plat_box}}};
    works.stand({5, 464, 34}, 1, 1);
    CHECK(works.is_raised(0));
    works.stand({64, 464, 34}, 0.05, 1);
    works.stand({64, 464, 134}, 5, 1);
    CHECK(works.is_raised(100));
    works.wait(1.6);
    CHECK(works.is_raised(0));
}

TEST_CASE("A train keeps each corner's wait and speed") {
    Works works{arena,
                {{"func_train;target=a", door_box},
                 "path_corner;targetname=a;target=b;wait=2",
                 "path_corner;targetname=b;target=a;origin=0 0 200;speed=50"}};
    for (const double height : {0, 0, 100, 200, 150, 100, 50, 0, 0, 0, 100}) {
        works.wait(1);
        CHECK(works.is_raised(height));
    }
}

TEST_CASE("A named train of Jedi Academy waits for its switch") {
    Works works{academy,
                {{"func_train;target=a;targetname=tram;linear=1", door_box},
                 {"func_usable;spawnflags=72;target=tram", button_box},
                 "path_corner;targetname=a;target=b",
                 "path_corner;targetname=b;target=a;origin=0 0 200"}};
    works.wait(1);
    CHECK(works.is_raised(0));
    works.machines.handle(2, Handling::use);
    works.wait(1);
    CHECK(works.is_raised(100));
}

TEST_CASE("A platform bobs as a sine about where it is drawn") {
    Works works{arena, {{"func_bobbing;height=50;speed=6;phase=0.25", plat_box}}};
    CHECK(works.map.machines.at(0).bounds.low.z == Approx(-50));
    for (const double height : {0, 25, 75, 100, 75, 25, 0}) {
        CHECK(works.is_raised(height));
        works.wait(1);
    }
}

TEST_CASE("A timer works a door with nobody near") {
    Works works{arena,
                {{"func_door;angle=-1;targetname=gate", door_box},
                 "func_timer;spawnflags=1;wait=10;target=gate"}};
    CHECK(works.map.machines.at(0).is_automatic);
    works.wait(9);
    CHECK(works.is_raised(0));
    works.wait(2);
    CHECK(works.is_raised(100));
}

TEST_CASE("A wall comes and goes, and what is broken stays away") {
    Works works{academy,
                {{"func_wall;spawnflags=1;targetname=bridge", door_box},
                 {"func_glass", plat_box},
                 {"trigger_multiple;spawnflags=4;target=bridge", trigger_box}}};
    CHECK_FALSE(works.machines.offset_of(0));
    CHECK(works.machines.offset_of(1));
    for (const bool is_there : {true, false}) {
        works.machines.handle(3, Handling::use);
        works.machines.handle(2, Handling::shot);
        works.wait(1);
        CHECK(works.machines.offset_of(0).has_value() == is_there);
        CHECK_FALSE(works.machines.offset_of(1));
    }
}

} // namespace troupe::tests
