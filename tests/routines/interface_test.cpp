// The names that a habit sees.
#include "tests/support/catch.hpp"
#include "tests/support/habit_town.hpp"
#include "tests/support/paths.hpp"

#include <regex>

namespace troupe::tests {

TEST_CASE("A habit knows the time") {
    HabitTown town;
    town.direct({"time day 5", "time set 19:30"});
    CHECK(town.evaluate("WHEN .. ' ' .. HoursElapsed .. ' ' .. day_of_week") == "19.5 115.5 6");
    town.direct({"time set sun"});
    CHECK(town.evaluate("day_of_week") == "1");
}

TEST_CASE("Its random numbers come from the seed") {
    const auto draw = [] {
        return HabitTown{}.evaluate("Random(2, 3) .. ' ' .. math.random(1000000)");
    };
    const std::string first = draw();
    CHECK(first.starts_with("2."));
    CHECK(draw() == first);
}

TEST_CASE("It finds places that are open, the nearest first") {
    HabitTown town;
    town.direct(
        {"place stall at -500 0 0 tag shop", "place kiosk at -300 50 0 tag shop open 20-2"});
    CHECK(town.evaluate("isOpen('warm')") == "true");
    CHECK(town.evaluate("findNearby(AI:building('home'), {'shop'})") == "stall");
    CHECK(town.evaluate("findNearby(AI:building('work'), {'house', 'SHOP'})") == "bakery");
    CHECK(town.evaluate("findNearby('park', {'castle'})") == "nil");
    town.direct({"time set 1"});
    CHECK(town.evaluate("isOpen('warm') or AI:isOpen('work')") == "false");
    CHECK(town.evaluate("findNearby('inn', {'shop'})") == "kiosk");
}

TEST_CASE("A building is its first tag, and stands for the NPC's own place") {
    HabitTown town;
    town.direct({"place hut at 0 10 0 tag house", "place stall at 0 20 0 tag shop tag stand"});
    CHECK(
        town.evaluate(
            "AI:building('home') .. AI:building('work') .. tostring(AI:hasTag('work', 'warm'))") ==
        "houseshoptrue");
    for (const auto& [where, place] :
         std::vector<std::pair<std::string, std::string>>{{"AI:building('work')", "bakery"},
                                                          {"'stand'", "stall"},
                                                          {"'hut'", "hut"},
                                                          {"AI:building('current')", "hut"},
                                                          {"'park'", "park"},
                                                          {"AI:building('home')", "inn"}}) {
        town.plan_with("AI:goTo(nil, 99) AI:goTo('castle', 99) AI:goTo(" + where + ", 99)");
        town.run(5000);
        CHECK(town.get("maya.location") == place);
        CHECK(town.npc("why maya") == ok("test/AI/test.lua"));
    }
}

TEST_CASE("It reads stats, and reads and writes the NPC's variables") {
    HabitTown town;
    town.direct({"edit maya stat Faith 2.5", "set maya.mood glad", "set maya.coins 3",
                 "spawn key bob at 0 0 0", "rule bob add if \"maya.coins == 4\" place park"});
    CHECK(town.evaluate(
              "AI:stat('faith') .. AI:stat('luck') .. AI:getVar('mood') .. AI:getVar('nothing')") ==
          "2.50glad0");
    town.plan_with("AI:setVar('coins', AI:getVar('coins') + 1) AI:setVar('mood', nil) "
                   "AI:setVar('rich', true)");
    CHECK(Texts{town.get("maya.coins"), town.get("maya.mood"), town.get("maya.rich")} ==
          Texts{"4", "", "1"});
    CHECK(town.get("bob.destination") == "park");
    town.direct({"undo skip"});
    CHECK(town.npc("undo") == ok("rule bob"));
}

TEST_CASE("What no scene could hold is an error in the habit") {
    HabitTown town;
    for (const auto& [call, cause] : std::vector<std::pair<std::string, std::string>>{
             {"AI:setVar('a b', 1)", "one word"},
             {"AI:setVar('a', 'x\\nremove all')", "plain text"},
             {"AI:setVar('a', 0/0)", "finite"},
             {"AI:setVar('location', 'x')", "keeps"},
             {"AI.goTo('park', 9)", "colon"},
             {"AI:goTo('park', 'soon')", "number"},
             {"AI:building('pub')", "\"home\""},
             {"AI:addScheduleEntry(1, 2, {8}, 'green')", "1 to 7"},
             {"(function() for n = 1, 200 do AI:setVar('v' .. n, 1) end end)()",
              "100 variables"}}) {
        CHECK_THAT(town.evaluate(call), has("test.lua:1:") && has(cause));
    }
}

TEST_CASE("Variables reset each day, each Sunday and each 1st, also when a jump crosses one") {
    HabitTown town;
    const auto left_after = [&](const std::string& command) {
        town.direct(
            {"set maya.a_today d", "set maya.a_thisweek w", "set maya.a_thismonth m", command});
        town.frame();
        return town.get("maya.a_today") + town.get("maya.a_thisweek") +
               town.get("maya.a_thismonth");
    };
    CHECK(left_after("time set 23:59:59") == "dwm");
    CHECK(left_after("time speed 30") == "wm");
    CHECK(left_after("time set sat") == "wm");
    CHECK(left_after("time advance 2d") == "m");
    CHECK(left_after("time day 31") == "m");
    CHECK(left_after("time day 32") == "w");
    CHECK(left_after("time advance 365d").empty());
    town.direct({"set maya.a_today d", "scene save day", "time day 1", "scene load day"});
    town.frame();
    CHECK(town.get("maya.a_today") == "d");
}

TEST_CASE("It adds a rule once, also for another, and that rule is part of the story") {
    HabitTown town;
    town.direct({"spawn key bob at 0 0 0 spouse maya", "scene save home", "scene auto home"});
    const std::string habit = "AI:addScheduleEntry(14, 15.5, {1, 2}, 'green') "
                              "Actor('bob'):addScheduleEntry(8, 9, {2}, 'shop')";
    town.plan_with(habit);
    town.plan_with(habit);
    CHECK(town.evaluate("AI:partner() == Actor('bob') and Actor('nobody') == nil") == "true");
    town.plugin().begin_map(town.instance(), "fake", town.time);
    CHECK(town.npc("rule maya") == ok("has 1 rule", "time 14:00-15:30 days mon,sun place park"));
    CHECK(town.get("bob.location") == "bakery");
}

TEST_CASE("What habits have done stands in the way of no undo") {
    HabitTown town;
    town.direct({"spawn key bob at 0 0 0", "fallback bob life"});
    town.plan_with("AI:addScheduleEntry(1, 2, {1}, 'green') AI:setVar('routineMode', 'x')");
    town.run(500);
    town.direct({"undo", "undo"});
    CHECK(town.npc("why bob") == error("no NPC"));
}

TEST_CASE("The definitions file and the manual have every name") {
    const std::string definitions = read_file(source_folder() / "examples/habits/troupe.lua");
    const std::string manual = read_file(source_folder() / "docs/reference/habits.md");
    const std::string source = read_file(source_folder() / "routines/habits/interface.cpp");
    const std::regex named{
        R"re(\{"([a-zA-Z]+)", bound<(?!random_as_in_lua)|setfield\(lua, -2, "([a-zA-Z]\w+)"\))re"};
    std::size_t names = 0;
    for (std::sregex_iterator next{source.begin(), source.end(), named};
         next != std::sregex_iterator{}; ++next, ++names) {
        const std::string name = next->str(1) + next->str(2);
        CHECK_THAT(definitions, has(name + '(') || has(name + " = "));
        CHECK_THAT(manual, has(name + '(') || has('`' + name + '`'));
    }
    CHECK(names == 20);
}

TEST_CASE("The manual's habits run") {
    HabitTown town;
    const std::string manual = read_file(source_folder() / "docs/reference/habits.md");
    std::size_t habits = 0;
    for (std::size_t start = manual.find("```lua\n"); start != std::string::npos;
         start = manual.find("```lua\n", start), ++habits) {
        start += 7;
        town.direct({"time set 17:30"});
        town.plan_with(manual.substr(start, manual.find("```", start) - start));
        CHECK(town.npc("habits") == ok());
        CHECK(town.npc("why maya") == ok("test/AI/test.lua"));
    }
    CHECK(habits > 0);
}

TEST_CASE("Of two buildings with one tag, it means the one on its line, or else the home") {
    HabitTown town;
    town.direct({"place bakery no tag tag house"});
    town.plan_with(
        "local home = AI:building('home')\nlocal work = AI:building('work')\nAI:goTo(home, 99)");
    CHECK(town.get("maya.destination") == "inn");
    town.plan_with("local home = AI:building('home')\nAI:goTo(AI:building('work'), 99)");
    CHECK(town.get("maya.destination") == "bakery");
}

TEST_CASE("A habit's rule outlasts an undo, a merge and a map, and moves with the job") {
    HabitTown town;
    town.direct({"scene save bare", "rule maya add id own time 3-4 absent"});
    town.plan_with("AI:addScheduleEntry(18, 20, {2}, AI:building('work'))");
    town.direct({"undo", "scene merge bare", "rule maya add id late time 18-20 place inn",
                 "scene save home", "scene auto home", "place stall at 9 9 0 tag shop"});
    CHECK(town.goal_at(1, "19") == "bakery");
    town.plugin().begin_map(town.instance(), "fake", town.time);
    CHECK(town.get("maya.location") == "bakery");
    town.direct({"place park no tag tag shop", "edit maya job park", "time set 8"});
    town.run(250);
    CHECK(town.goal_at(1, "19") == "park");
}

TEST_CASE("A variable comes back as it was set") {
    HabitTown town;
    for (const std::string value :
         {"'007'", "'+5'", "'1e3'", "'-0'", "'00.5'", "'12345678901234567891'", "7", "-2.5",
          "100000", "1e100", "1e-7", "math.maxinteger"}) {
        CAPTURE(value);
        town.plan_with("local value = " + value +
                       " AI:setVar('x', value) AI:setVar('same', AI:getVar('x') == value)");
        CHECK(town.get("maya.same") == "1");
        town.direct({"unset maya.same"});
    }
    town.plan_with("AI:setVar('x', 100000)");
    CHECK(town.get("maya.x") == "100000");
    town.direct({"set maya.price 1.50", "set maya.tip 0,5"});
    CHECK(town.evaluate("AI:getVar('price') == 1.5 and AI:getVar('tip') < 1") == "true");
}

TEST_CASE("An NPC without a key reads its own profile and whereabouts") {
    HabitTown town;
    town.direct({"spawn id 2 at 0 0 0 home park", "fallback 2 life"});
    town.run(5000);
    town.plan_with("AI:setVar('routineMode', 'calm') "
                   "AI:setVar('seen', AI:getVar('routineMode') .. ' ' .. AI:getVar('location'))");
    town.run(500);
    CHECK(town.get("npc2.seen") == "calm park");
}

TEST_CASE("A habit reads a player's variables, and plays a script for them") {
    HabitTown town;
    town.direct({"set admin:debt 5", "set zoe:mood glad", "script dun add set who yes",
                 "script dun add add player:debt 1", "script dun add wait 1h"});
    CHECK(
        town.evaluate(
            "PlayerVar('ZOE', 'mood') .. PlayerVar('admin', 'debt') + 1 .. PlayerVar(nil, 'x')") ==
        "glad60");
    CHECK(town.evaluate("tostring(AI:play('dun', 'zoe')) .. tostring(AI:nearestPlayer(-1))") ==
          "falsenil");
    town.plan_with("AI:play('dun', AI:nearestPlayer())");
    CHECK(town.get("admin:debt") == "6");
}

} // namespace troupe::tests
