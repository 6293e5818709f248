// Changing a route without recording it again.
#include "tests/support/catch.hpp"
#include "tests/support/stages.hpp"
#include "tests/support/stub.hpp"

#include <set>

namespace troupe::tests {

TEST_CASE("add records the next waypoint, and stops at a bad word") {
    CHECK(stage_after(
              "@at 1 2 3 40\n/npc route 1 add\n@at 5 6 7\n/npc route 1 add dwell 2s oops exit") ==
          stage_after("/npc route 1 1 at 1 2 3 yaw 40\n/npc route 1 2 at 5 6 7 yaw 40 dwell 2000"));
    CHECK(last_reply("/npc route 1 add dwel 2s") == warning("dwel", "meant dwell"));
    CHECK(last_reply(square + "/npc route 1 add", {"--set", "max_waypoints=4"}) ==
          error("max_waypoints"));
}

TEST_CASE("insert renumbers, and a walker keeps its destination") {
    const std::string insert = "/npc route 1 insert 2 at 450 -300 0 say new oops";
    const Events events =
        play(square + "@wait 5000\n" + insert + "\n@wait 1000\n@bodies\n@wait 8000");
    CHECK(events.reply(insert) == warning("oops", "waypoint 2 is now 3"));
    CHECK(distance(events.body(1).position, {600, 300, 0}) < 40);
    CHECK(events.since(insert).visits(4) == Numbers{4, 5, 1, 2});
    CHECK(events.of("speech").texts() == Texts{"new"});
    CHECK(last_reply(square + "/npc route 1 insert 6") == error("The next is 5"));
    CHECK(last_reply(square + "/npc route 1 insert 1", {"--set", "max_waypoints=4"}) ==
          error("max_waypoints"));
}

TEST_CASE("Deleting waypoint 2 of 4 during the leg from 3 to 4 keeps the destination") {
    const Events events =
        play(square + "@wait 7000\n/npc route 1 delete 2\n@wait 800\n@bodies\n@wait 3000");
    CHECK(distance(events.body(1).position, {300, 300, 0}) < 40);
    CHECK(events.since("/npc route 1 delete 2").visits() == Numbers{3, 1});
}

TEST_CASE("A walker whose destination is deleted takes the next") {
    const auto next = [](const std::string& setup, const std::string& deletion) {
        return play(square + setup + "\n" + deletion + "\n@wait 9000").since(deletion).visits(2);
    };
    CHECK(next("@wait 3000", "/npc route 1 delete 2") == Numbers{2, 3});
    CHECK(next("@wait 7000", "/npc route 1 delete 4") == Numbers{1, 2});
    CHECK(next("/npc route 1 pingpong\n@wait 8500", "/npc route 1 delete 3") == Numbers{2, 1});
    CHECK(next("/npc route 1 once\n@wait 7000", "/npc route 1 delete 4").empty());
    CHECK(next("/npc route 1 tweak 2 await never\n@wait 5000", "/npc route 1 delete 2") ==
          Numbers{2, 3});
}

TEST_CASE("Below two waypoints the NPCs come off, and the reply says so") {
    const Events events =
        play(square + "/npc route 1 delete 4\n/npc route 1 delete 3\n@wait 500\n"
                      "/npc route 1 delete 1\n@bodies\n@wait 9000\n@bodies\n/npc list");
    CHECK(events.reply("/npc route 1 delete 1") == ok("Taken off", "ann"));
    CHECK(events.body(1, 0).position == events.body(1, 1).position);
    CHECK(events.reply("/npc list") == ok("standing"));
    CHECK(last_reply(square + "/npc route 1 delete 5") == error("no waypoint '5'"));
}

TEST_CASE("tweak changes only what it names") {
    const std::string full = "/npc route 1 1 at 1 2 3 yaw 9 dwell 1s emote sit say Hi exit\n";
    CHECK(stage_after(full + "@at 7 7 7\n/npc route 1 tweak 1 dwell 2s no say no exit") ==
          stage_after("/npc route 1 1 at 1 2 3 yaw 9 dwell 2s emote sit"));
    CHECK(stage_after(full + "@at 7 8 9 45\n/npc route 1 tweak 1 here") ==
          stage_after("/npc route 1 1 at 7 8 9 yaw 45 dwell 1s emote sit say Hi exit"));
    for (const std::string bad :
         {"dwell 2s emote jig", "dwell 2s no", "no at", "dwell 2s oops", ""}) {
        const std::string script = full + "/npc route 1 tweak 1 " += bad;
        CAPTURE(bad);
        CHECK(last_reply(script) == error());
        CHECK(stage_after(script) == stage_after(full));
    }
}

TEST_CASE("A route's name works wherever its number does") {
    const std::string named = square + "/npc route 1 name Wall\n";
    CHECK(
        stage_after(named +
                    "/npc route wall add at 0 9 0\n/npc route WALL once\n/npc spawn route wall") ==
        stage_after(named + "/npc route 1 5 at 0 9 0\n/npc route 1 once\n/npc spawn route 1"));
    CHECK(last_reply(named + "/npc route wall") == ok("Route 1 (wall)"));
    CHECK(last_reply(named + "/npc route 2 name wall") == error("belongs to route 1"));
    CHECK(last_reply(named + "/npc route wal show") == error("meant wall"));
    CHECK(last_reply(named + "/npc route 1 name all") == error("keyword"));
}

TEST_CASE("this is the NPC nearest to the line of sight") {
    const std::string three =
        "/npc spawn at 500 10 0\n/npc spawn at 60 60 0\n/npc spawn at -20 0 0\n";
    CHECK(last_reply(three + "/npc remove this") == ok("NPC 1"));
    CHECK(last_reply(three + "@at 0 0 0 50\n/npc why this") == ok("NPC 2"));
    CHECK(last_reply(three + "@at 0 0 0 180\n/npc edit this name Bob") == ok("NPC 3"));
    CHECK(last_reply(three + "@at 900 0 0 0\n/npc pause this") == error("in front of you"));
}

TEST_CASE("start spreads NPCs over a route, and keeps to its waypoint through edits") {
    CHECK(play(square + "/npc spawn at 0 0 0 start 3 route 1\n@wait 9000").of_npc(2).visits(3) ==
          Numbers{3, 4, 1});
    CHECK(last_reply(square + "/npc edit ann start 5") == warning("no waypoint '5'"));
    CHECK_THAT(stage_after(square + "/npc edit ann start 3\n/npc route 1 delete 1"),
               has("start 2"));
    CHECK_THAT(stage_after(square + "/npc edit ann start 3\n/npc route 1 insert 2"),
               has("start 4"));
}

TEST_CASE("A waypoint's speed holds for the leg that leads to it") {
    const Events arrivals =
        play(square + "/npc route 1 tweak 2 speed run\n/npc route 1 tweak 4 speed 75\n@wait 9500")
            .of("arrive");
    const auto leg = [&](std::size_t to) {
        return arrivals.at(to - 1).time - arrivals.at(to - 2).time;
    };
    CHECK(leg(2) == Approx(1000).margin(150));
    CHECK(leg(3) == Approx(2000).margin(150));
    CHECK(leg(4) == Approx(4000).margin(250));
}

TEST_CASE("A dwell of 2s-5s is a different time in that range on each visit") {
    const Events arrivals = play("/npc route 1 1 dwell 2s-5s\n/npc route 1 2 dwell 2-5s\n"
                                 "/npc spawn at 0 0 0 route 1\n@wait 200000")
                                .of("arrive");
    std::set<std::int64_t> dwells;
    for (std::size_t index = 1; index < arrivals.size(); ++index) {
        dwells.insert(arrivals.at(index).time - arrivals.at(index - 1).time);
    }
    REQUIRE(dwells.size() > 20);
    CHECK(*dwells.begin() == Approx(2250).margin(250));
    CHECK(*dwells.rbegin() == Approx(4800).margin(300));
    CHECK(last_reply("/npc route 1 1 dwell 5s-2s") == warning("ends before it starts"));
}

} // namespace troupe::tests
