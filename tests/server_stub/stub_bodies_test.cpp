#include "server_stub/world/bodies.hpp"

#include "tests/support/catch.hpp"

namespace troupe::tests {
namespace {

using server_stub::Bodies;
using server_stub::Body;
using server_stub::Players;
using server_stub::Terrain;

Body walking_to(Vector goal, const Terrain& terrain) {
    Body body({0, 1}, 1, {0, 0, 0}, 0);
    body.walk({.size = sizeof(troupe_walk), .order = 7, .goal = server_stub::to_plugin(goal)},
              terrain);
    return body;
}

TEST_CASE("A body reports its order and the way left, and stops on its goal") {
    const Terrain terrain;
    Body body = walking_to({0, -200, 24}, terrain);
    body.step(1000, terrain);
    CHECK(body.report().order == 7);
    CHECK(body.report().status == TROUPE_BODY_MOVING);
    CHECK(body.report().path_left == 50);
    CHECK(body.yaw() == 270);
    body.step(60'000, terrain);
    CHECK(body.report().status == TROUPE_BODY_STANDING);
    CHECK(body.position().y == -200);
}

TEST_CASE("A body told to face a way keeps it over its last steps, until its next walk") {
    const Terrain terrain;
    Body body = walking_to({10, 0, 0}, terrain);
    body.face(-90);
    body.step(100, terrain);
    CHECK(body.position().x == 10);
    CHECK(body.yaw() == 270);
    body.walk({.size = sizeof(troupe_walk), .order = 8, .goal = {-100, 0, 0}}, terrain);
    body.step(100, terrain);
    CHECK(body.yaw() == 180);
}

TEST_CASE("A body's path is judged again when walls change or it is pushed") {
    Terrain terrain;
    Body body = walking_to({300, 0, 0}, terrain);
    terrain.add_wall({-20, -50, 0}, {120, 50, 0});
    body.step(100, terrain);
    CHECK(body.report().status == TROUPE_BODY_NO_PATH);
    CHECK(body.position().x == 0);
    SECTION("the wall goes") {
        terrain.remove_walls();
    }
    SECTION("it is pushed out of the wall") {
        body.push({200, 0, 0}, terrain);
    }
    body.step(100, terrain);
    CHECK(body.report().status == TROUPE_BODY_MOVING);
}

TEST_CASE("A dead body stays dead whatever it is told") {
    const Terrain terrain;
    Body body = walking_to({300, 0, 0}, terrain);
    body.kill();
    body.stop();
    body.place({5, 0, 0}, 0);
    body.walk({.size = sizeof(troupe_walk), .order = 8, .goal = {100, 0, 0}}, terrain);
    body.step(100, terrain);
    CHECK(body.report().status == TROUPE_BODY_DEAD);
    CHECK(body.position().x == 5);
}

TEST_CASE("Yaws are at least 0 and less than 360") {
    CHECK(normal_yaw(360) == 0);
    CHECK(normal_yaw(-1e-20) == 0);
    CHECK(normal_yaw(-450) == 270);
    CHECK(normal_yaw(0.1) == 0.1);
    CHECK_FALSE(std::signbit(normal_yaw(-0.0)));
}

TEST_CASE("A body past the limit is lost, and a stale id finds nothing") {
    Bodies bodies(1);
    bodies.add(Body({0, 1}, 4, {}, 0));
    bodies.add(Body({1, 1}, 5, {}, 0));
    CHECK(bodies.step(50, Terrain(), Players())[1].status == TROUPE_BODY_LOST);
    CHECK(bodies.of_npc(5) == nullptr);

    bodies.remove({1, 1});
    bodies.remove({0, 1});
    bodies.add(Body({0, 2}, 5, {}, 0));
    bodies.remove({0, 1});
    CHECK(bodies.find({0, 1}) == nullptr);
    CHECK(bodies.of_npc(4) == nullptr);
    CHECK(bodies.of_npc(5) != nullptr);
    CHECK(bodies.step(50, Terrain(), Players()).size() == 1);
}

} // namespace
} // namespace troupe::tests
