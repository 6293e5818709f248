// The order in which waypoints are visited, stalls and deaths.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

#include <cmath>
#include <set>

namespace troupe::tests {
namespace {

/// Each leg takes about two seconds, and so does the way from NPC 1's mark to waypoint 1.
const std::string corner = R"(
    /npc route 1 1 at 300 0 0 say one
    /npc route 1 2 at 600 0 0 say two
    /npc route 1 3 at 600 300 0 yaw 200 emote bow say three
    /npc spawn at 0 0 0 name Ann route 1
    )";

const std::string walled_in = corner + "@wall 500 -100 700 100\n@wait 15000\n";

} // namespace

TEST_CASE("loop visits 1 2 3 1 2 3") {
    CHECK(play(corner + "@wait 16000").visits(7) == Numbers{1, 2, 3, 1, 2, 3, 1});
}

TEST_CASE("pingpong visits each end once, with each line once a visit") {
    const Events events = play(corner + "/npc route 1 pingpong\n@wait 12500");
    CHECK(events.visits() == Numbers{1, 2, 3, 2, 1, 2});
    CHECK(events.of("speech").texts() == Texts{"one", "two", "three", "two", "one", "two"});
}

TEST_CASE("once holds at the end, facing its yaw, with its actions run once") {
    const Events events = play(corner + "/npc route 1 once\n@wait 30000\n@bodies");
    CHECK(events.visits() == Numbers{1, 2, 3});
    CHECK(events.emotes() == Texts{"bow start"});
    CHECK(events.of("speech").size() == 3);
    CHECK(events.of("stall").empty());
    CHECK(distance(events.body(1).position, {600, 300, 0}) <= 16);
    CHECK(events.body(1).yaw == Approx(200));
}

TEST_CASE("A holding NPC walks on when the mode changes or a waypoint is added") {
    const auto next_visits = [](const std::string& change) {
        return play(corner + "/npc route 1 once\n@wait 9000\n" + change + "\n@wait 5500")
            .since(change)
            .visits(2);
    };
    CHECK(next_visits("/npc route 1 loop") == Numbers{1, 2});
    CHECK(next_visits("/npc route 1 pingpong") == Numbers{2, 1});
    CHECK(next_visits("/npc route 1 4 at 600 600 0") == Numbers{4});
    CHECK(next_visits("/npc route 1 mode once").empty());
}

TEST_CASE("NPCs that share a route each have their own progress") {
    const Events events = play(corner + "@wait 4500\n/npc spawn at 0 0 0 route 1\n@wait 4600");
    CHECK(events.during("@wait 4600").of_npc(1).visits() == Numbers{3, 1});
    CHECK(events.of_npc(2).visits() == Numbers{1, 2});
    CHECK(events.of("arrive").first().route == 1);
}

TEST_CASE("An NPC that is assigned again starts at waypoint 1, and stands when unassigned") {
    const Events events = play(corner + R"(
        @wait 4500
        /npc edit 1 route 1
        @wait 3000
        /npc edit 1 route none
        @bodies
        @wait 20000
        @bodies)");
    CHECK(events.visits() == Numbers{1, 2, 1});
    CHECK(events.body(1, 1).position == events.body(1, 0).position);
    CHECK(events.of("stall").empty());
}

TEST_CASE("Other edits leave a walker's progress alone") {
    const Events events = play(corner + "@wait 4500\n/npc edit 1 name Bo model sarge key bo\n" +
                               "/npc route 1 1 at 300 10 0\n@wait 2000");
    CHECK(events.visits() == Numbers{1, 2, 3});
}

TEST_CASE("Without a dwell an NPC passes through without a pause") {
    const Events events = play(corner + "@wait 3000\n@bodies");
    CHECK(events.visits() == Numbers{1});
    CHECK(events.body(1).position.x == Approx(450).margin(7.6));
}

TEST_CASE("A leg of no length gives finite positions and one arrival a frame at most") {
    const Events events = play(R"(
        @at 100 100 0
        /npc route 1 1
        /npc route 1 2
        /npc spawn here route 1
        @wait 1000
        @bodies)");
    std::set<std::int64_t> frames;
    for (const Event& arrival : events.of("arrive")) {
        CHECK(frames.insert(arrival.time).second);
    }
    CHECK(events.visits(4) == Numbers{1, 2, 1, 2});
    CHECK(events.body(1).position == Point{100, 100, 0});
    CHECK(std::isfinite(events.body(1).yaw));
}

TEST_CASE("A long frame skips no waypoint") {
    const Events events = play(corner + "@wait 70000", {"--frame-ms", "10000"});
    CHECK(events.visits(6) == Numbers{1, 2, 3, 1, 2, 3});
    CHECK(events.of("arrive").size() <= 7);
    CHECK(events.of("stall").empty());
}

TEST_CASE("An NPC turns when the waypoint that it is heading for is recorded again") {
    const Events events =
        play(corner + "@wait 1000\n/npc route 1 1 at 150 -300 0 dwell 1m\n@wait 3000\n@bodies");
    CHECK(events.visits() == Numbers{1});
    CHECK(distance(events.body(1).position, {150, -300, 0}) <= 16);
}

TEST_CASE("A walled-in waypoint stalls the NPC, which stays put and is listed as stalled") {
    const Events events = play(walled_in + R"(
        @bodies
        @unwall
        @wait 30000
        @bodies
        /npc route
        /npc list)");
    CHECK(events.visits() == Numbers{1});
    CHECK(events.of("stall").npcs() == Numbers{1});
    CHECK(events.body(1).position.x < 500);
    CHECK(events.body(1, 1).position == events.body(1, 0).position);
    CHECK(events.reply("/npc route") == ok("stalled"));
    CHECK(events.reply("/npc list") == ok("stalled"));
}

TEST_CASE("A stall ends when any waypoint of the route is edited or the NPC is assigned again") {
    const std::string cure =
        GENERATE("/npc route 1 2 at 600 10 0", "/npc route 1 3 at 600 200 0",
                 "/npc route 1 4 at 0 300 0", "/npc edit 1 route 1", "/npc restart 1");
    INFO(cure);
    const Events events = play(walled_in + "@unwall\n" + cure + "\n/npc route\n@wait 5000");
    CHECK(events.of("stall").size() == 1);
    CHECK_THAT(events.reply("/npc route").text, !has("stalled"));
    CHECK_THAT(events.since(cure).visits(), Catch::Matchers::VectorContains(2));
}

TEST_CASE("A stall outlasts edits of other routes and of the NPC's name") {
    CHECK(last_reply(walled_in + "@unwall\n/npc route 2 1\n/npc edit 1 name Bo\n/npc route 1") ==
          ok("stalled"));
}

TEST_CASE("Each admin who is on is told of a stall once") {
    const Events told = play("@as guest\n@as deputy admin\n@as admin\n" + walled_in + "@wait 60000")
                            .since("@wait 15000")
                            .of("reply");
    CHECK(told.size() == 2);
    CHECK(told.to("admin").reply() == warning("stalled"));
    CHECK(told.to("deputy").reply() == warning("stalled"));
}

TEST_CASE("An NPC stalls when it gains less than 16 units in 8 seconds") {
    const Events slow = play(corner + "/npc edit 1 speed 1\n@wait 20000").of("stall");
    REQUIRE(slow.size() == 1);
    CHECK(slow.first().reason == "no progress");
    // Progress is looked at four times a second.
    CHECK(slow.first().time >= 8000);
    CHECK(slow.first().time <= 8250);
    CHECK(play(corner + "/npc edit 1 speed 2.5\n@wait 60000").of("stall").empty());
}

TEST_CASE("A body that is pushed far back walks on") {
    const Events events = play(corner + "@wait 1000\n@push 1 -3000 0 0\n@wait 23000");
    CHECK(events.of("stall").empty());
    CHECK(events.visits() == Numbers{1});
}

TEST_CASE("A body that dies comes back at the last waypoint that it reached, and goes on") {
    const Events events = play(corner + "@wait 5000\n@kill 1\n@wait 9000").since("@kill 1");
    REQUIRE(events.of("spawn").size() == 1);
    CHECK(events.of("spawn").first().position == Point{600, 0, 0});
    CHECK(events.visits(2) == Numbers{3, 1});
}

TEST_CASE("A body that dies before any waypoint comes back at its mark") {
    const Events events =
        play(corner +
             "/npc spawn at 5 5 0 pose sit\n@wait 1000\n@kill 1\n@kill 2\n@wait 9000\n@bodies")
            .since("@kill 1");
    CHECK(events.of("spawn").of_npc(1).first().position == Point{0, 0, 0});
    CHECK(events.visits(2) == Numbers{1, 2});
    CHECK(events.body(2).position == Point{5, 5, 0});
    CHECK(events.body(2).emote == "sit");
}

} // namespace troupe::tests
