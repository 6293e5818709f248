// why, check and markers.
#include "tests/support/catch.hpp"
#include "tests/support/fake_host.hpp"
#include "tests/support/stages.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {

TEST_CASE("why says what it does, who chose that, what it waits for and what would help") {
    const auto why = [](const std::string& script) {
        return last_reply(square + script + "\n/npc why ann");
    };
    CHECK(why("") == ok("walking to waypoint 1", "/npc edit 1 route 1", "300 units"));
    CHECK(why("/npc route 1 tweak 1 dwell 10s\n@wait 5900") ==
          ok("waiting at waypoint 1", "ends in 6.0 s"));
    CHECK(why("/npc route 1 tweak 1 await go\n@wait 3000") ==
          ok("the cue go", "No waypoint signals", "/npc signal go"));
    CHECK(why("/npc route 1 tweak 1 await go\n/npc route 2 1 signal go\n@wait 3000") ==
          ok("Waypoint 1 of route 2 signals"));
    CHECK(why("/npc route 1 tweak 1 await player\n@wait 3000") ==
          ok("waiting for a player", "128"));
    CHECK(why("@wall 500 -50 700 50\n@wait 3000") ==
          ok("stalled", "no path", "/npc resume 1", "/npc route 1 tweak 2 here"));
    CHECK(why("/npc route 1 once\n@wait 9000") == ok("holding", "/npc route 1 loop"));
    CHECK(why("/npc route 1 tweak 1 remove\n@wait 3000") == ok("offstage", "/npc restart 1"));
    CHECK(why("/npc pause ann") == ok("paused", "/npc resume 1"));
    CHECK(why("/npc edit ann greet 100\n@wait 50") == ok("greeting", "greet none"));
    CHECK(why("/npc edit ann enter go") == ok("offstage", "/npc signal go"));
    CHECK(why("/npc edit ann wander 50") == ok("wandering", "wander 50"));
    CHECK(why("/npc spawn key boss\n/npc edit ann follow boss") ==
          ok("following NPC 2", "(boss) is standing"));
    CHECK(why("/npc edit ann route none name none") ==
          ok("standing", "route <id>", "until it has a name"));
}

TEST_CASE("check measures a lap as it is then walked") {
    const auto check = [](const std::string& script) {
        return last_reply(square + script + "\n/npc route 1 check");
    };
    CHECK(check("") == ok("Nothing wrong", "1200 units", "8.0 s"));
    CHECK(check("/npc route 1 pingpong") == ok("1800 units", "12.0 s"));
    CHECK(check("/npc route 1 once") == ok("900 units", "6.0 s"));
    CHECK(check("/npc route 1 tweak 2 dwell 2s-4s speed run") == ok("1200 units", "10.0 s"));
    CHECK(check("/npc edit ann speed run") == ok("4.0 s"));
}

TEST_CASE("check finds each fault, and changes nothing") {
    const auto check = [](const std::string& script) {
        return last_reply(square + script + "\n/npc route 1 check");
    };
    CHECK(check("@wall 440 -50 460 50") == ok("1232 units"));
    CHECK(check("@wall 550 -50 650 50") == warning("no path from waypoint 1 to waypoint 2"));
    CHECK(check("@wall 250 -50 350 50") == warning("no path from waypoint 4 to waypoint 1"));
    CHECK(check("@wall 550 250 650 350") == warning("Waypoint 3 is in a wall"));
    CHECK(check("@spectate 600 0 200\n/npc route 1 2") ==
          warning("Waypoint 2 is in mid-air, 200 units"));
    CHECK(check("/npc route 1 tweak 2 remove") == warning("Never reached", "waypoint 3 and 4"));
    CHECK(check("/npc route 1 tweak 3 say Hi\n/npc spawn key mute route 1") ==
          warning("Waypoint 3 has a say line", "mute"));
    CHECK(check("/npc route 1 tweak 3 await go") == warning("cue go, which no waypoint signals"));
    CHECK(check("/npc route 1 tweak 3 await go\n/npc route 2 1 signal go") == ok("Nothing wrong"));
    CHECK(check("/npc route 1 tweak 3 await player say Hi") == ok("Nothing wrong"));
    CHECK(last_reply("/npc route 1 1\n/npc route 1 check") == warning("needs at least 2"));
    CHECK(stage_after(square + "/npc route 1 check") == stage_after(square));
}

TEST_CASE("Markers show to whoever asked, and follow edits") {
    const Events markers = play(square + R"(
        @as bob admin
        /npc route 1 markers on
        @as admin
        /npc route 1 delete 1
        /npc route 2 1
        @as bob
        /npc route 1 markers off
        /npc route 1 add)")
                               .of("markers");
    REQUIRE(markers.size() == 3);
    CHECK(markers.to("bob").size() == 3);
    CHECK(markers.at(0).waypoints.size() == 4);
    CHECK(markers.at(1).waypoints == std::vector<Point>{{600, 0, 0}, {600, 300, 0}, {300, 300, 0}});
    CHECK(markers.at(2).waypoints.empty());
}

TEST_CASE("A game that cannot tell about floors or show markers says so") {
    FakeHost host;
    host.direct({"route 1 1 at 0 0 500", "route 1 2 at 300 0 500"});
    CHECK(host.type("/npc route 1 check") == ok("cannot tell", "600 units"));
    CHECK(host.type("/npc route 1 markers on") == warning("cannot show markers"));
}

} // namespace troupe::tests
