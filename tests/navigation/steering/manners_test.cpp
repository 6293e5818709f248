// Bodies among other bodies, and among players.
#include "tests/navigation/steering/yards.hpp"

namespace troupe::tests {
namespace {

using Body = TrialGround::Body;

bool overlap(Vector one, Vector other) {
    return navigation::box_distance(one - other) < 2 * navigation::body_radius;
}

/// Whether any two of them are ever in each other, in that time.
bool any_overlap(TrialGround& ground, const std::vector<const Body*>& bodies, double seconds) {
    return ground.run(seconds, [&] {
        return std::ranges::any_of(bodies, [&](const Body* one) {
            return std::ranges::any_of(bodies, [&](const Body* other) {
                return one != other && overlap(feet_of(*one), feet_of(*other));
            });
        });
    });
}

} // namespace

TEST_CASE("Bodies queue at a door that one fits through") {
    TrialGround ground{yard_with_opening(48)};
    std::vector<const Body*> bodies;
    for (int number = 0; number < 4; ++number) {
        const double y = 40 + 42 * number;
        bodies.push_back(&ground.send(number, {200, y, 0}, {660.0 - 50 * number, y, 0}));
    }
    CHECK_FALSE(any_overlap(ground, bodies, 10));
    CHECK(ground.all_arrive(0));
}

TEST_CASE("Two bodies pass each other in a corridor") {
    TrialGround ground{yard_with_opening(GENERATE(72, 80, 96), 540)};
    CHECK_FALSE(any_overlap(
        ground, {&ground.send(1, {250, 100, 0}, {650, 100, 0}), &ground.send(2, platform(0), yard)},
        6));
    CHECK(ground.all_arrive(0));
}

TEST_CASE("Three abreast fall into line for three who come the other way") {
    MapWriter map{arena};
    map.box({-600, -256, -16}, {600, 256, 0});
    map.box({-256, -256, 0}, {256, -48, 128});
    map.box({-256, 48, 0}, {256, 256, 128});
    TrialGround ground{map};
    std::vector<const Body*> bodies;
    for (int number = 0; number < 6; ++number) {
        const double side = number < 3 ? 1 : -1;
        const double y = number % 3 * 64 - 64;
        bodies.push_back(&ground.send(number, {-320 * side, y, 0}, {440 * side, y, 0}));
    }
    CHECK_FALSE(any_overlap(ground, bodies, 10));
    CHECK(ground.all_arrive(0));
}

TEST_CASE("Two bodies get past each other where there is room for one") {
    TrialGround ground{yard_with_opening(40, 540)};
    ground.send(1, {250, 100, 0}, {650, 100, 0});
    ground.send(2, platform(0), yard);
    CHECK(ground.all_arrive(8));
}

TEST_CASE("A body steps round a player, wherever they stand beside a doorway") {
    const Vector player{GENERATE(200.0, 290.0, 406.0), GENERATE(85.0, 100.0, 110.0), 0};
    CAPTURE(player.x, player.y);
    TrialGround ground{yard_with_opening(64)};
    ground.stand_player(player);
    const Body& body = ground.send(1, yard, platform(0));
    CHECK_FALSE(ground.run(9, [&] { return overlap(feet_of(body), player); }));
    CHECK(ground.all_arrive(0));
}

TEST_CASE("A body that stands between a player and a wall leaves along the wall") {
    MapWriter map{MapWriter::Game::quake3};
    map.box({0, -16, -16}, {600, 300, 0});
    map.box({0, -16, 0}, {600, 0, 128});
    map.entity(entity_keys("classname=info_player_deathmatch;origin=50 150 25"));
    TrialGround ground{map};
    const Vector player{100, 47.2, 0};
    ground.stand_player(player);
    const Body& body = ground.send(1, {100, 15.2, 0}, {400, GENERATE(60.0, 90.0, 200.0), 0});
    CHECK_FALSE(ground.run(5, [&] { return overlap(feet_of(body), player); }));
    CHECK(ground.all_arrive(0));
}

TEST_CASE("A body waits for a player who fills a doorway, and goes on once they have left") {
    TrialGround ground{yard_with_opening(48)};
    const Vector doorway{348, 100, 0};
    ground.stand_player(doorway);
    const Body& body = ground.send(1, yard, platform(0));
    CHECK_FALSE(ground.run(12, [&] { return overlap(feet_of(body), doorway); }));
    CHECK(body.decision.status == Status::blocked);
    ground.simulation.set_players({});
    CHECK(ground.all_arrive(4));
}

TEST_CASE("A body in a doorway makes way for a player, and then comes back") {
    TrialGround ground{yard_with_opening(48)};
    const Vector doorway{348, 100, 0};
    const Body& body = ground.put(1, doorway);
    ground.stand_player({317, 100, 0});
    CHECK_FALSE(ground.run(2, [&] { return !within(feet_of(body), doorway, 1); }));

    ground.stand_player({317, 100, 0}, {320, 0, 0});
    CHECK(ground.run(2, [&] { return std::abs(feet_of(body).y - 100) > 32; }));
    ground.simulation.set_players({});
    CHECK(ground.run(4, [&] { return within(feet_of(body), doorway, 1.5); }));
}

TEST_CASE("A body that a player can walk round stays where it is") {
    TrialGround ground{long_yard()};
    const Body& body = ground.put(1, {348, 100, 0});
    ground.stand_player({317, 100, 0}, {320, 0, 0});
    CHECK_FALSE(ground.run(3, [&] { return body.stance.velocity != Vector{}; }));
}

TEST_CASE("Bodies with one goal come to rest") {
    TrialGround ground{long_yard()};
    std::vector<const Body*> bodies;
    bodies.reserve(4);
    for (int number = 0; number < 4; ++number) {
        bodies.push_back(&ground.send(number, {100, 40.0 + 42 * number, 0}, platform(0)));
    }
    CHECK(ground.all_arrive(10));
    ground.wait(0.5);
    CHECK_FALSE(ground.run(5, [&] {
        return std::ranges::any_of(
            bodies, [](const Body* body) { return body->stance.velocity != Vector{}; });
    }));
}

} // namespace troupe::tests
