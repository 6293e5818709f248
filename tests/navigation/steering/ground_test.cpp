// Bodies on floors that do not move.
#include "tests/navigation/steering/yards.hpp"

namespace troupe::tests {

TEST_CASE("A body goes over stairs, ramps and curved patches, in both games' maps") {
    const auto game = GENERATE(as<MapWriter::Game>{}, arena, academy);
    MapWriter stairs = yard_and_platform(96, game);
    for (int step = 0; step < 6; ++step) {
        stairs.box({200.0 + 50 * step, 10, -16}, {500, 200, 16.0 * (step + 1)});
    }
    check_travel(stairs, yard, platform(96), {Move::walk});
    check_travel(stairs, platform(96), yard, {Move::walk});

    MapWriter ramp = yard_and_platform(150, game);
    ramp.ramp({200, 10, 0}, {500, 200, 150});
    check_travel(ramp, yard, platform(150), {Move::walk});

    MapWriter bridge = yard_and_platform(0, game);
    bridge.arch({200, 10, 0}, {500, 200, 50});
    check_travel(bridge, yard, platform(0), {Move::walk});
}

TEST_CASE("A body takes as long as its speed says, and then stands quite still") {
    const double speed = GENERATE(60, 150, 320);
    TrialGround ground{long_yard()};
    auto& body = ground.send(1, yard, platform(0));
    body.directions.speed = speed;
    REQUIRE(ground.all_arrive());
    CHECK(ground.now == Approx(500 / speed).margin(0.3));
    ground.wait(0.5);
    const Vector rest = body.stance.position;
    const double yaw = body.decision.yaw;
    CHECK(within(feet_of(body), platform(0), 1));
    CHECK_FALSE(
        ground.run(5, [&] { return body.stance.position != rest || body.decision.yaw != yaw; }));
}

TEST_CASE("A body jumps onto a low ledge, drops off a high one, and climbs no steep slope") {
    check_travel(long_yard(36), yard, platform(36), {Move::walk, Move::jump});
    MapWriter map = long_yard(400);
    check_travel(map, platform(400), yard, {Move::walk, Move::drop});
    CHECK_THAT(obstacle_on(map, yard, platform(400)), has("a rise of 40"));
    map.ramp({300, 10, 0}, {500, 200, 400});
    CHECK_THAT(obstacle_on(map, yard, platform(400)), has("a rise of "));
}

TEST_CASE("A body leaps a gap at the speed that it needs, however slowly it walks") {
    const double gap = GENERATE(24, 40, 50, 60, 90, 180);
    MapWriter map = yard_and_platform(0);
    map.box({200, 10, -16}, {500 - gap, 200, 0});
    TrialGround ground{map};
    CAPTURE(gap);
    ground.send(1, yard, platform(0)).directions.speed = 60;
    CHECK(ground.all_arrive());
}

TEST_CASE("A body stalls before a gap that is too wide, and before lava") {
    CHECK_THAT(obstacle_on(yard_and_platform(0), yard, platform(0)), has("a gap of 30"));
    MapWriter moat = long_yard();
    moat.box({190, 0, 0}, {520, 210, 16}, MapWriter::Stuff::lava);
    CHECK_FALSE(obstacle_on(moat, yard, platform(0)).empty());
}

TEST_CASE("A body cuts no corner over the void") {
    MapWriter map{arena};
    map.box({0, 0, -16}, {300, 64, 0});
    map.box({236, 0, -16}, {300, 300, 0});
    TrialGround ground{map};
    const auto& body = ground.send(1, {32, 32, 0}, {268, 268, 0});
    CHECK_FALSE(ground.run(4, [&] { return feet_of(body).x < 230 && feet_of(body).y > 70; }));
    CHECK(ground.all_arrive(0));
}

TEST_CASE("A body does not drop through a trigger that kills") {
    MapWriter map = long_yard(400);
    fit(map, "trigger_hurt;dmg=1000", {0, 0, 200}, {499, 210, 216});
    CHECK_FALSE(obstacle_on(map, platform(400), yard).empty());
}

TEST_CASE("A body does not drop into a pit that has a floor") {
    MapWriter map = long_yard(400, GENERATE(as<MapWriter::Game>{}, arena, academy));
    map.box({0, 0, 0}, {499, 210, 100}, MapWriter::Stuff::pit);
    CHECK_FALSE(obstacle_on(map, platform(400), yard).empty());
}

TEST_CASE("A body crouches under a low ceiling, and a wall is named") {
    MapWriter map = long_yard();
    map.box({300, 0, 48}, {400, 210, 200});
    check_travel(map, yard, platform(0), {Move::walk, Move::crouch});
    map.box({340, 0, 0}, {360, 210, 48});
    CHECK_THAT(obstacle_on(map, yard, platform(0)), has("a wall after 3"));
}

TEST_CASE("A body swims to a ledge and climbs out") {
    MapWriter map = long_yard(200);
    map.box({200, 10, 0}, {500, 200, 190}, MapWriter::Stuff::water);
    check_travel(map, yard, platform(200), {Move::walk, Move::climb_out});
}

TEST_CASE("A body fits through an opening that is just wider than itself") {
    check_travel(yard_with_opening(36), {100, 30, 0}, {600, 180, 0}, {Move::walk});
}

TEST_CASE("A point too near a wall moves clear of it, and any other stays") {
    MapWriter map = yard_and_platform(96);
    map.box({150, 10, 0}, {200, 200, 200});
    const TrialGround ground{map};
    const auto cleared = [&](double x) {
        return ground.level.solids().clear_of_walls({x, 100, 25}).x;
    };
    CHECK(cleared(100) == 100);
    CHECK(cleared(140) == Approx(133).margin(2));
    CHECK(cleared(175) == 175);
}

} // namespace troupe::tests
