// Following, wandering and greeting.
#include "tests/support/catch.hpp"
#include "tests/support/stages.hpp"
#include "tests/support/stub.hpp"

#include <utility>

namespace troupe::tests {
namespace {

const std::string party = square + R"(
    /npc spawn key b at -50 0 0 follow ann
    /npc spawn key c at -50 0 0 follow ann
    /npc spawn key d at -50 0 0 follow ann
    )";

} // namespace

TEST_CASE("Followers spread out behind the leader, at their distance") {
    const Events events = play(
        party + "/npc edit d distance 150\n/npc route 1 tweak 2 dwell 1h\n@wait 9000\n@bodies");
    const Point leader = events.body(1).position;
    for (const int npc : {2, 3, 4}) {
        const Point follower = events.body(npc).position;
        CAPTURE(npc, follower);
        CHECK(follower.x < leader.x);
        CHECK(distance(follower, leader) == Approx(npc == 4 ? 150 : 64).margin(24));
        CHECK(distance(follower, events.body(npc == 4 ? 2 : npc + 1).position) > 30);
    }
    CHECK(events.of("stall").empty());
}

TEST_CASE("Followers keep up with a leader who runs") {
    const Events events = play(party + "/npc edit ann speed run\n@wait 60000\n@bodies");
    for (const int npc : {2, 3, 4}) {
        CHECK(distance(events.body(npc).position, events.body(1).position) < 200);
    }
}

TEST_CASE("When the leader reaches a remove waypoint, the first follower leads") {
    const Events events = play(
        party + "/npc route 1 tweak 2 remove\n@wait 8000\n/npc list\n/npc restart ann\n/npc list");
    CHECK(events.of_npc(2).visits(1) == Numbers{3});
    CHECK(events.reply("/npc list", 0) == ok("(c): following NPC 2", "(d): following NPC 2"));
    CHECK(events.reply("/npc list", 1) == ok("(b): following NPC 1", "(c): following NPC 1"));
}

TEST_CASE("When the leader is removed, the first follower takes over where it was") {
    const Events events = play(party + "@wait 5000\n/npc remove ann\n@wait 5000\n/npc list");
    CHECK(events.reply("/npc remove ann") == ok("NPC 2 takes over"));
    CHECK(events.of_npc(2).visits(2) == Numbers{3, 4});
    CHECK(events.reply("/npc list") == ok("(c): following NPC 2"));
}

TEST_CASE("A ring of followers is refused") {
    CHECK(last_reply(party + "/npc edit ann follow ann") == error("ring"));
    const std::string chain = party + "/npc edit d follow c\n";
    CHECK(last_reply(chain + "/npc edit ann follow d") == error("ring"));
    CHECK(stage_after(chain + "/npc edit ann follow d") == stage_after(chain));
}

TEST_CASE("A follower that is cut off says so, and catches up when it can") {
    const Events events =
        play("/npc spawn at 500 0 0\n/npc spawn at 0 0 0 follow 1\n@wall -50 -50 50 50\n"
             "@wait 30000\n/npc why 2\n@unwall\n@wait 12000\n@bodies");
    CHECK(events.of("stall").npcs() == Numbers{2});
    CHECK(events.reply("/npc why 2") == ok("cannot reach NPC 1"));
    CHECK(distance(events.body(2).position, {500, 0, 0}) < 90);
}

TEST_CASE("An NPC does one thing at a time") {
    CHECK(stage_after(square + "/npc edit ann wander 99\n/npc edit ann route 1") ==
          stage_after(square));
    const Events events =
        play(party + "@wait 1000\n/npc edit b follow none\n@bodies\n@wait 5000\n@bodies");
    CHECK(events.body(2, 0).position == events.body(2, 1).position);
}

TEST_CASE("A wanderer strolls and pauses around its mark, on its side of a wall") {
    std::string script = "@wall 1050 -900 1070 900\n/npc spawn at 1000 0 0 wander 200\n";
    for (int second = 0; second < 200; ++second) {
        script += "@wait 1000\n@bodies\n";
    }
    const Events events = play(script);
    int pauses = 0;
    double farthest = 0;
    double easternmost = 0;
    Point last;
    for (const Event& body : events.of("body")) {
        pauses += body.position == std::exchange(last, body.position) ? 1 : 0;
        farthest = std::max(farthest, distance(body.position, {1000, 0, 0}));
        easternmost = std::max(easternmost, body.position.x);
    }
    CHECK(pauses == Approx(120).margin(50));
    CHECK(farthest == Approx(175).margin(25));
    CHECK(easternmost < 1050);
    CHECK(events.of("stall").empty());
}

TEST_CASE("A greeter stops and faces a player, and goes on to the same waypoint when they leave") {
    const Events events =
        play(square + "@at 450 -90 0\n/npc edit ann greet 100\n@wait 4000\n@bodies\n"
                      "@wait 4000\n@bodies\n@at 0 -900 0\n@wait 1500");
    const Event stopped = events.body(1, 0);
    CHECK(stopped.position == events.body(1, 1).position);
    CHECK(distance(stopped.position, {450, -90, 0}) == Approx(96).margin(4));
    CHECK(stopped.yaw == Approx(294).margin(4));
    CHECK(events.since("@at 0 -900 0").visits() == Numbers{2});
}

TEST_CASE("A greeting ends after 10 seconds, and never counts toward a stall") {
    const Events events = play(square + "@at 450 -90 0\n/npc edit ann greet 100\n@wait 15000");
    CHECK(events.of("arrive").at(1).time == Approx(13'900).margin(150));
    CHECK(events.of("stall").empty());
    CHECK(play(square + "@spectate 450 -90 0\n/npc edit ann greet 100\n@wait 4500").visits() ==
          Numbers{1, 2});
}

TEST_CASE("One who stands turns back after a greeting") {
    const Events events = play("@at 0 50 0\n/npc spawn at 0 0 0 yaw 10 greet 100\n@wait "
                               "100\n@bodies\n@at 0 500 0\n@wait 100\n@bodies");
    CHECK(events.body(1, 0).yaw == Approx(90));
    CHECK(events.body(1, 1).yaw == Approx(10));
}

TEST_CASE("NPCs that meet head-on, or share a waypoint, go on") {
    const Events events =
        play("/npc route 1 1 at 0 0 0\n/npc route 1 2 at 300 0 0\n/npc spawn at 0 0 0 route 1\n"
             "/npc spawn at 300 0 0 start 2 route 1\n/npc spawn at 0 0 0 route 1\n@wait 6000");
    CHECK(events.of_npc(1).visits(3) == Numbers{1, 2, 1});
    CHECK(events.of_npc(2).visits(3) == Numbers{2, 1, 2});
    CHECK(events.of_npc(3).visits(3) == Numbers{1, 2, 1});
}

} // namespace troupe::tests
