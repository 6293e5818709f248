// Walking back to where an NPC is meant to stand, and goals in mid-air.
#include "tests/support/catch.hpp"
#include "tests/support/map_writer.hpp"
#include "tests/support/stages.hpp"
#include "tests/support/stub.hpp"
#include "tests/support/town.hpp"

namespace troupe::tests {
namespace {

const std::string sentry = "/npc spawn key a at 0 0 0 yaw 70 pose guard\n@wait 500\n";

/// On a floor 1,000 units square, on which a body stands at the height 24.
Events play_on_a_floor(const std::string& script) {
    MapWriter map{MapWriter::Game::quake3};
    map.box({0, 0, -16}, {1000, 1000, 0});
    map.entity(R"("classname" "info_player_deathmatch" "origin" "900 900 24")");
    const Stub stub;
    stub.data().write("game/maps/floor.bsp", map.bytes());
    return stub.play(script, {"--game-dir", stub.data().file("game"), "--map", "floor"});
}

} // namespace

TEST_CASE("One who is pushed off its mark walks back, and takes its yaw and its pose again") {
    const Events events =
        play(sentry + "@push a -400 0 0\n@wait 1500\n@bodies\n/npc why a\n@wait 60000\n@bodies");
    CHECK(events.body(1, 0).position.x == Approx(-250).margin(100));
    CHECK(events.reply("/npc why a") == ok("on the way back", "walks back"));
    CHECK(events.body(1, 1).position == Point{});
    CHECK(events.body(1, 1).yaw == Approx(70));
    CHECK(events.emotes() == Texts{"guard start", "guard exit", "guard start"});
    CHECK(events.of("arrive").empty());
}

TEST_CASE("Wherever an NPC is meant to stand, it walks back, and does not arrive again") {
    const std::string inn = "/npc spawn key ann at 0 0 0\n/npc place inn at 300 0 0\n";
    const std::string setup = GENERATE_COPY(
        square + "/npc route 1 tweak 1 dwell 1h", square + "/npc route 1 tweak 1 await bell",
        square + "/npc route 1 tweak 2 await player", square + "/npc route 1 once",
        square + "@wait 1000\n/npc pause ann", square + "@wait 1000\n/npc edit ann route none",
        std::string{"/npc spawn key ann at 0 0 0 wander 200\n@wait 9000\n/npc pause ann"},
        inn + "/npc rule ann add place inn",
        inn + "/npc place inn spot bar at 340 90 0 emote sit\n/npc rule ann add place inn");
    CAPTURE(setup);
    const std::string push = "@push ann -400 500 0";
    const Events events =
        play(setup + "\n@wait 12000\n@bodies\n" + push + "\n@wait 12000\n@bodies");
    CHECK(distance(events.body(1, 0).position, events.body(1, 1).position) < 1);
    CHECK(events.body(1, 0).emote == events.body(1, 1).emote);
    CHECK(events.since(push).of("arrive").empty());
}

TEST_CASE("A dwell runs on while its NPC walks back") {
    const std::string dwelling = square + "/npc route 1 tweak 1 dwell 8s\n@wait 3000\n";
    CHECK(play(dwelling + "@push ann 300 -300 0\n@wait 10000").of("arrive").at(1).time ==
          play(dwelling + "@wait 10000").of("arrive").at(1).time);
}

TEST_CASE("A nudge, a fall from a mark in mid-air and a ride on a lift cause no walk") {
    Town town{{"edit maya pose sit"}};
    town.body(1).report.position =
        GENERATE(troupe_vector{20, 0, 0}, troupe_vector{0, 0, -200}, troupe_vector{0, 0, 200});
    CHECK(town.run(5000).empty());
}

TEST_CASE("One who cannot get back says so, and keeps trying") {
    const Events events = play(sentry + "@push a -400 0 0\n@wall -50 -50 50 50\n@wait 100000\n"
                                        "/npc why a\n@unwall\n@wait 35000\n@bodies");
    CHECK(events.reply("/npc why a") == ok("stalled on the way back", "in a wall"));
    CHECK(events.body(1).position == Point{});
    CHECK(events.emotes().size() == 3);
}

TEST_CASE("One who can only get near its mark settles there, in its pose") {
    const Events events = play(sentry + "@push a -50 0 0\n@wall -20 -20 20 20\n@wait 100000");
    CHECK(events.emotes() == Texts{"guard start", "guard exit", "guard start"});
}

TEST_CASE("It does not press on a player who stands on its mark") {
    Town town;
    FakeBody& body = town.body(1);
    body.report.position.x = 300;
    REQUIRE(town.run(1000).of("walk").size() == 1);
    body.frozen = true;
    body.report.position.x = 40;
    body.report.status = TROUPE_BODY_BLOCKED;
    CHECK(town.run(500).of("stop").size() == 1);
    body.report.status = TROUPE_BODY_STANDING;
    CHECK(town.run(30'000).of("walk").empty());
    CHECK(town.npc("why maya") == ok("waits for whoever"));
    body.frozen = false;
    town.admin().position.x = -500;
    town.run(2000);
    CHECK(town.position(1) == Point{});
}

TEST_CASE("A pause halts the way back, until it is resumed") {
    const Events events = play(sentry + "@push a -400 0 0\n@wait 1500\n/npc pause a\n@bodies\n"
                                        "@wait 5000\n@bodies\n/npc resume a\n@wait 5000\n@bodies");
    CHECK(events.body(1, 0).position == events.body(1, 1).position);
    CHECK(events.body(1, 2).position == Point{});
}

TEST_CASE("An NPC arrives on the floor beneath a waypoint in mid-air") {
    const std::string height = GENERATE("80", "400");
    const Events events = play_on_a_floor(
        "/npc route 1 1 at 400 100 " + height + "\n/npc route 1 2 at 400 400 " + height +
        "\n/npc route 1 once\n/npc spawn at 100 100 24 route 1\n@wait 5500\n@push 1 200 400 24\n"
        "@wait 4000\n@bodies\n/npc route 1 check");
    CHECK(events.visits() == Numbers{1, 2});
    CHECK(events.of("stall").empty());
    CHECK(distance(events.body(1).position, {400, 400, 24}) < 1);
    CHECK_THAT(events.reply("/npc route 1 check").text, has("mid-air") && !has("no path"));
}

TEST_CASE("Places and marks in mid-air are reached on the floor too") {
    const Events events = play_on_a_floor(R"(
        /npc place inn at 400 100 120
        /npc spawn key a at 100 100 120 pose guard
        /npc rule a add if "open == 1" place inn
        /npc set open 1
        @wait 4000
        /npc set open 0
        @wait 4000
        @push a 100 400 24
        @wait 5000
        @bodies)");
    CHECK(events.places() == Texts{"inn"});
    CHECK(events.of("stall").empty());
    CHECK(distance(events.body(1).position, {100, 100, 24}) < 1);
    CHECK(events.body(1).emote == "guard");
}

TEST_CASE("why names a goal that has no floor") {
    const Events events =
        play_on_a_floor("/npc route 1 1 at 1500 100 80\n/npc route 1 2 at 400 400 24\n"
                        "/npc spawn at 100 100 24 route 1\n@wait 20000\n/npc why 1");
    CHECK(events.reply("/npc why 1") == ok("stalled", "no safe floor"));
}

TEST_CASE("An edit shows at once, or its reply says when") {
    const std::string walking = square + "@wait 1000\n";
    CHECK(play(walking + "/npc pause ann\n/npc edit ann yaw 90\n@bodies").body(1).yaw ==
          Approx(90));
    CHECK(play(walking + "/npc edit ann route none\n/npc edit ann pose kneel").emotes() ==
          Texts{"kneel start"});
    CHECK(last_reply(walking + "/npc edit ann yaw 90") == ok("next put on its mark"));
    CHECK(last_reply(walking + "/npc edit ann pose kneel") == ok("when it stands at its mark"));
    CHECK(last_reply(sentry + "/npc edit a start 3") == ok("given a route"));
    CHECK(last_reply(walking + "/npc edit ann distance 99") == ok("given a leader"));
}

TEST_CASE("One who holds at the end of a route follows an edit of that waypoint") {
    const Events events =
        play(square + "/npc route 1 once\n@wait 9000\n"
                      "/npc route 1 tweak 4 at 100 300 0 yaw 45\n@wait 4000\n@bodies");
    CHECK(events.body(1).position == Point{100, 300, 0});
    CHECK(events.body(1).yaw == Approx(45));
}

} // namespace troupe::tests
