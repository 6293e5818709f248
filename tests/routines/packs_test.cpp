// Habit packs, and the planner that runs them.
#include "tests/support/catch.hpp"
#include "tests/support/habit_town.hpp"

#include <set>

namespace troupe::tests {

TEST_CASE("The last pack wins, by name or as the setting lists them, and an empty file disables") {
    HabitTown town;
    town.data.write("routines/Zed/ai/Test.LUA", "\xEF\xBB\xBF"
                                                "AI:goTo('bakery', 99)\xC2\xA0\r\n");
    town.data.write("routines/alpha/AI/test.lua", "AI:goTo('park', 99)");
    town.data.write("routines/alpha/AI/notes.txt", "no habit");
    town.plan_with("--[[ AI:goTo('park', 99) ]] -- nothing");
    CHECK(town.npc("why maya") == ok("The habit Zed/AI/Test.LUA sent it to bakery until day 5"));
    town.configure("packs", "test, zed alpha");
    town.run(250);
    CHECK(town.get("maya.destination") == "park");
    town.configure("packs", "alpha,test,missing");
    town.run(250);
    CHECK(town.get("maya.destination") == "inn");
    CHECK(town.npc("habits") == ok("test/AI/test.lua: disabled"));
    CHECK_THAT(town.log(), has("'missing'"));
}

TEST_CASE("The pack base is there without any file, and the tier is part of a habit's name") {
    Town town;
    town.data.write("routines/mine/AI/sleep.lua", "");
    const Reply habits = town.npc("habits reload");
    for (const std::string habit :
         {"high_priority/sleep", "high_priority/meals", "high_priority/work_office",
          "high_priority/work_hourly", "high_priority/follow_partner", "coffee", "shopping", "gym",
          "worship", "night_out"}) {
        CHECK(habits == ok("base/AI/" + habit + ".lua: in use"));
    }
}

TEST_CASE("The high tier runs first, each tier is shuffled, and the first goTo ends it") {
    HabitTown town;
    const auto noting = [](const std::string& letter) {
        return "AI:setVar('order', AI:getVar('order') .. '" + letter + "')\n";
    };
    town.write_habit("high_priority/a", noting("a"));
    town.write_habit("high_priority/b", noting("b"));
    town.write_habit("c", "AI:goTo('park', 99) AI:goTo('bakery', 99)\n" + noting("c"));
    town.write_habit("d", "AI:goTo('park', 99)\n" + noting("d"));
    std::set<std::string> orders;
    for (int round = 0; round < 25; ++round) {
        town.direct({"set maya.order x"});
        town.plan_with("");
        orders.insert(town.get("maya.order"));
        CHECK(town.get("maya.destination") == "park");
    }
    CHECK(orders == std::set<std::string>{"xabc", "xabd", "xbac", "xbad"});
}

TEST_CASE("With no call, the plan is the job in working hours and otherwise the home") {
    HabitTown town;
    for (const auto& [day, hour, place] :
         std::vector<std::tuple<int, std::string, std::string>>{{1, "8:59", "inn"},
                                                                {1, "9", "bakery"},
                                                                {5, "16:59", "bakery"},
                                                                {5, "17", "inn"},
                                                                {6, "10", "inn"}}) {
        town.goal_at(day, hour);
        town.run(250);
        CHECK(town.get("maya.location") == place);
    }
}

TEST_CASE("A plan lasts until it expires, and a rule comes before it") {
    HabitTown town;
    town.plan_with("AI:setVar('plans', AI:getVar('plans') + 1) AI:goTo(WHEN < 9 and 'park' or "
                   "'bakery', HoursElapsed + 1)");
    town.direct({"time speed 600"});
    town.run(5900);
    CHECK(Texts{town.get("maya.plans"), town.get("maya.location")} == Texts{"1", "park"});
    CHECK(town.run(400).of("place").empty());
    CHECK(Texts{town.get("maya.plans"), town.get("maya.destination")} == Texts{"2", "bakery"});
    town.direct({"rule maya add place inn"});
    town.run(12'000);
    CHECK(Texts{town.get("maya.plans"), town.get("maya.location")} == Texts{"2", "inn"});
}

TEST_CASE("The planner serves so many a second, also after a jump of the clock") {
    HabitTown town;
    const int rate = GENERATE(7, 20);
    if (rate != 7) {
        town.configure("plans_per_second", "20");
    }
    for (int npc = 2; npc <= 45; ++npc) {
        town.direct(
            {"spawn at 0 0 0 home inn job bakery", "fallback " + std::to_string(npc) + " life"});
    }
    town.run(15'000);
    CHECK(town.caused_by({"time set 10"}).of("place").empty());
    CHECK(town.run(2025).of("place").size() == static_cast<std::size_t>(2.05 * rate));
}

TEST_CASE("A plan does not outlast its place") {
    HabitTown town;
    town.plan_with("AI:goTo('green', 99)");
    town.direct({"place park at 0 600 0"});
    town.run(5000);
    CHECK(town.position(1) == Point{0, 600, 0});
    town.direct({"place park delete"});
    town.run(250);
    CHECK(town.get("maya.destination") == "inn");
}

TEST_CASE("A failing file is reported once with its line, and switched off after three failures") {
    HabitTown town;
    town.write_habit("high_priority/broken",
                     "AI:setVar('runs', AI:getVar('runs') + 1)\n\nAI:goTo('bakery', 99) nothing()");
    town.write_habit("high_priority/typo", "\nif WHEN then");
    town.write_habit("high_priority/huge", std::string(70'000, ' '));
    town.write_habit("test", "print('I plan', 1) AI:goTo('park', HoursElapsed + 1)");
    CHECK(town.npc("habits reload") ==
          warning("switched off: test/AI/high_priority/typo.lua:3:", "64 KiB"));
    for (int hour = 9; hour < 15; ++hour) {
        town.direct({"time set " + std::to_string(hour)});
        town.run(250);
        CHECK(town.get("maya.location") == "park");
    }
    CHECK(town.get("maya.runs") == "3");
    const Texts told = town.events.of("reply").texts();
    CHECK(std::ranges::count_if(told, [](const std::string& line) {
              return line.find("broken.lua:3") != std::string::npos;
          }) == 1);
    CHECK_THAT(town.log(), has("broken.lua:3: attempt to call a nil value") && has("typo.lua:3:"));
    CHECK(town.npc("habits") == warning("broken.lua: switched off", "It last printed I plan 1"));
}

TEST_CASE("A cut replays nothing of a plan that has expired") {
    HabitTown town;
    town.run(250);
    CHECK(town.caused_by({"time set 10"}).places().empty());
    CHECK(town.run(250).places() == Texts{"bakery"});
}

TEST_CASE("One who had nowhere to go plans again when there is a house, and shuns a closed shop") {
    Town town{{"fallback maya life", "time set 10"}};
    town.run(250);
    town.direct({"place inn tag house", "place bakery tag shop open 12-14"});
    town.run(250);
    CHECK(town.get("maya.destination") == "inn");
}

} // namespace troupe::tests
