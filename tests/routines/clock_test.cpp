// The clock, and the rules that go by it.
#include "tests/support/catch.hpp"
#include "tests/support/town.hpp"

namespace troupe::tests {

TEST_CASE("The clock starts on Monday morning, and runs 30 game minutes a real minute") {
    FakeHost host;
    CHECK(host.type("/npc time") == ok("day 1, Monday 1 January, 08:00, morning", "speed 30"));
    host.frame(60'000);
    CHECK(host.type("/npc time") == ok("08:30"));
    host.direct({"time speed 0.01"});
    for (int frame = 0; frame < 100; ++frame) {
        host.frame(50);
    }
    host.direct({"time speed 0", "scene save now"});
    host.frame(60'000);
    CHECK_THAT(host.data.read("scenes/now.scene"), has("time set 08:30:00.050"));
    CHECK(host.type("/npc time") == ok("08:30"));
}

TEST_CASE("The clock is set and advanced") {
    Town town;
    for (const auto& [command, shown] : std::vector<std::pair<std::string, std::string>>{
             {"set 7", "day 1, Monday 1 January, 07:00"},
             {"set 7.5", "07:30"},
             {"set 7:45", "07:45"},
             {"set 7:30PM", "19:30, evening"},
             {"set 12am", "00:00, night"},
             {"set 12pm", "12:00, afternoon"},
             {"set night", "day 1, Monday 1 January, 22:00"},
             {"set morning", "day 1, Monday 1 January, 06:00"},
             {"set mon", "day 1,"},
             {"set Friday", "day 5, Friday 5 January, 06:00"},
             {"set tue", "day 9, Tuesday"},
             {"day 32", "day 32, Thursday 1 February, 06:00"},
             {"advance 90m", "07:30"},
             {"advance 2h", "09:30"},
             {"advance 3d", "day 35, Sunday 4 February, 09:30"},
             {"advance daypart", "12:00"},
             {"advance morning", "day 36, Monday 5 February, 06:00"}}) {
        CAPTURE(command);
        CHECK(town.npc("time " + command) == ok(shown));
    }
    town.direct({"time set 19:20"});
    CHECK(Texts{town.get("time.hour"), town.get("time.day"), town.get("time.weekday"),
                town.get("time.daypart")} == Texts{"19.33", "36", "mon", "evening"});
}

TEST_CASE("A bad time names its word, and leaves the clock alone") {
    Town town;
    for (const std::string word : {"25", "24", "7:60", "7:3", "13pm", "0am", "7:", "noon", "-1"}) {
        CHECK(town.npc("time set " + word) == error(word));
    }
    for (const char* command : {"advance 5", "advance -2h", "advance 1e9d", "day 0", "speed -1",
                                "advance lunch", "set 7 run"}) {
        CAPTURE(command);
        CHECK(town.npc(std::string{"time "} + command) == error());
    }
    CHECK(town.npc("time") == ok("day 1,", "08:00"));
    town.direct({"time day 1000000", "time speed 1000000"});
    town.frame(86'400'000);
    CHECK(town.npc("time") == ok("day 1000000", "23:59"));
    CHECK(town.npc("time advance 1m") == error("ends"));
}

TEST_CASE("Dayparts can be named anew, but not from under a rule") {
    Town town{{"time dayparts dark 8pm light 5:30"}};
    CHECK(town.npc("time dayparts") == ok("light 05:30 dark 20:00"));
    town.direct({"rule maya add daypart dark place inn"});
    CHECK(town.goal_at(1, "5:29") == "inn");
    CHECK(town.goal_at(1, "5:30").empty());
    CHECK(town.npc("time dayparts light 6") == error("dark", "NPC 1"));
    CHECK(town.npc("rule maya add daypart night place inn") == error("night", "light and dark"));
    for (const char* words :
         {"dark", "dark 25", "dark 1 dark 2", "dark 1 light 1", "dark 1 sun 2"}) {
        CHECK(town.npc(std::string{"time dayparts "} + words) == error());
    }
}

TEST_CASE("What wraps midnight belongs to the day on which it starts") {
    Town town{{std::string{"rule maya add days fri place inn "} +
               GENERATE("time 22-6", "daypart night")}};
    CHECK(town.goal_at(5, "3").empty());
    CHECK(town.goal_at(5, "21:59").empty());
    CHECK(town.goal_at(5, "22") == "inn");
    CHECK(town.goal_at(6, "5:59") == "inn");
    CHECK(town.goal_at(6, "6").empty());
    CHECK(town.goal_at(6, "23").empty());
}

TEST_CASE("Equal ends mean all day, and days may be listed and wrap") {
    Town town{{"rule maya add time 9-9 days sat-mon,wed place inn"}};
    for (int day = 1; day <= 7; ++day) {
        CHECK(town.goal_at(day, "3").empty() == (day == 2 || day == 4 || day == 5));
    }
    CHECK(town.npc("rule maya") == ok("days mon,wed,sat-sun"));
}

TEST_CASE("A jump is a cut, with nothing in between replayed") {
    Town town{{"rule maya add time 6-12 place bakery",
               "rule maya add time 12-22 place park emote wave",
               "rule maya add time 22-6 place inn"}};
    town.run(3000);
    const Events events = town.caused_by({"time set 23"});
    CHECK(town.position(1) == Point{-300, 0, 0});
    CHECK(events.places() == Texts{"inn"});
    CHECK(events.emotes().empty());
    CHECK(town.get("maya.location") == "inn");
    CHECK(town.caused_by({"time set 8"}).places() == Texts{"bakery"});
    CHECK(town.run(5000).of("walk").empty());
}

TEST_CASE("A cut ends a journey, and brings followers along") {
    Town town{{"place far at 1500 0 0", "spawn key dog at 0 0 0 follow maya",
               "spawn key kid at 0 0 0", "rule kid add follow dog", "rule maya add place far"}};
    town.run(1000);
    town.direct({"time advance 1m"});
    CHECK(town.get("maya.location") == "far");
    CHECK(distance(town.position(2), town.position(1)) <= 64);
    CHECK(distance(town.position(3), town.position(2)) <= 64);
}

TEST_CASE("With the word walk, and as time flows, NPCs walk") {
    Town town{{"rule maya add time 9-10 place bakery"}};
    town.direct(GENERATE(Texts{"time set 9 walk"}, Texts{"time set 8:59:59", "time speed 30"}));
    const Events events = town.run(1000);
    CHECK(events.of("place").empty());
    CHECK(town.get("maya.destination") == "bakery");
    CHECK(town.get("maya.location").empty());
    CHECK(town.run(1000).places() == Texts{"bakery"});
    CHECK(town.get("maya.location") == "bakery");
}

TEST_CASE("A condition on the hour is looked at again when the hour comes") {
    Town town{
        {"rule maya add if \"time.hour >= 8:30 and time.hour < 8.75\" place inn", "time speed 60"}};
    town.run(29'950);
    CHECK(town.get("maya.destination").empty());
    town.run(50);
    CHECK(town.get("maya.destination") == "inn");
    town.run(15'000);
    CHECK(town.get("maya.destination").empty());
}

TEST_CASE("With no clock, timed rules give way") {
    const std::string timed = GENERATE("time 0-24", "days mon", "daypart morning",
                                       "if \"time.hour != 3\"", "if \"not time.hour > 12\"");
    Town town{{"rule maya add place bakery " + timed, "fallback maya place inn", "time speed 30"}};
    CHECK(town.get("maya.destination") == "bakery");
    town.direct({"time off"});
    town.frame(600'000);
    CHECK(town.get("maya.destination") == "inn");
    CHECK(town.get("time.hour").empty());
    CHECK(town.npc("time on") == ok("08:00"));
    CHECK(town.get("maya.destination") == "bakery");
}

TEST_CASE("Setting the clock is undone however long it has run, unless another has set it") {
    Town town{{"time speed 30", "time set 12"}};
    town.frame(60'000);
    CHECK(town.npc("undo") == ok("the clock"));
    CHECK(town.npc("time") == ok("08:00"));
    town.direct({"redo"});
    CHECK(town.type("/npc time set 15", town.join("bob", 1)) == ok());
    CHECK(town.npc("undo") == error("bob has changed the clock"));
}

} // namespace troupe::tests
