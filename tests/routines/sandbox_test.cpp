// A script cannot hurt the server.
#include "tests/support/catch.hpp"
#include "tests/support/habit_town.hpp"
#include "tests/support/runaway_habits.hpp"

namespace troupe::tests {

TEST_CASE("A habit has no files, processes, modules, debug library or bytecode") {
    HabitTown town;
    CHECK(town.evaluate("io or os or package or require or debug or load or loadfile or dofile or "
                        "string.dump or ('').dump or collectgarbage or getmetatable('') or "
                        "getmetatable(_G) or nil") == "nil");
    town.plan_with("\x1bLuaT");
    CHECK(town.npc("habits") == warning("binary chunk"));
}

TEST_CASE("No global is shared between files, or between runs") {
    HabitTown town;
    town.write_habit("high_priority/first",
                     "secret = 1 _G.other = 1 math.floor = nil string.upper = nil Random = nil");
    CHECK(
        town.evaluate("(secret or other or 'none') .. math.floor(Random(1, 2)) .. ('a'):upper()") ==
        "none1A");
    town.plan_with("runs = (runs or 0) + 1 AI:setVar('runs', runs)");
    town.direct({"time set 12"});
    town.run(250);
    CHECK(town.get("maya.runs") == "1");
}

TEST_CASE("Ordinary Lua works") {
    HabitTown town;
    town.plan_with(R"lua(
        local sum, list, words = 0, {}, {}
        for n = 1, 10000 do sum = sum + n end
        for n = 1, 300 do table.insert(list, -n) end
        table.sort(list)
        for word in ("the quick brown fox"):gmatch("%a+") do words[#words + 1] = word:upper() end
        local Class = {} Class.__index = Class
        local object = setmetatable({}, Class)
        function Class:name() return ("2026-12-25"):match("^(%d+)%-(%d+)") end
        local counter = coroutine.wrap(function() coroutine.yield(7) end)
        local _, why = xpcall(error, function(text) return text .. "!" end, "oops")
        AI:setVar("all", table.concat({sum, list[1], words[4], (object:name()), counter(), why,
                                       (("a b"):gsub(" ", "_")),
                                       tostring(getmetatable(object) == Class)}, " ")))lua");
    CHECK(town.npc("habits") == ok());
    CHECK(town.get("maya.all") == "50005000 -300 FOX 2026 7 oops! a_b true");
}

TEST_CASE("Endless scripts are stopped and named, and other habits run") {
    HabitTown town;
    for (const auto& [script, cause] : runaway_habits()) {
        CAPTURE(script);
        town.write_habit("high_priority/evil", "-- A comment\n" + script);
        town.plan_with("AI:goTo('park', 99)");
        town.run(100);
        CHECK(town.npc("habits") ==
              warning("1 failure so far: test/AI/high_priority/evil.lua", cause));
        CHECK(town.npc("habits") == warning("evil.lua:2:"));
        CHECK(town.npc("why maya") == ok("test/AI/test.lua sent it to park"));
    }
}

TEST_CASE("A library call costs steps for the work that it does") {
    const auto [cheap, dear] = GENERATE(table<std::string, std::string>(
        {{"('%d'):format(1)", "('%99.99f'):format(1e308)"},
         {"('%s'):format(text)", "('%q'):format(text)"},
         {"text:find('2', 1, true)", "text:find('12', 1, true)"},
         {"tostring(1)", "tostring(1e308)"},
         {"tonumber('1')", "tonumber(text)"},
         {"'1' + 1", "text + 1"},
         {"math.abs(1)", "math.abs(text)"},
         {"math.fmod(7, 2)", "math.fmod(1e308, 1e-308)"},
         {"text:byte()", "text:byte(1, -1)"},
         {"text:sub(1, 9):upper()", "text:upper():lower():reverse()"},
         {"table.concat({'a', 'b'})", "table.concat({1e308, 1e308})"},
         {"print(1)", "print(text, 1e308)"}}));
    CAPTURE(dear);
    const auto looping = [](const std::string& call) {
        return "local text = ('1'):rep(400) for n = 1, 2000 do local _ = " + call + " end";
    };
    HabitTown town;
    town.plan_with(looping(cheap));
    CHECK(town.npc("habits") == ok());
    town.plan_with(looping(dear));
    CHECK(town.npc("habits") == warning("ran too long"));
}

TEST_CASE("Slow habits are spread over frames") {
    HabitTown town;
    for (const char* name : {"a", "b", "c", "d"}) {
        town.write_habit(name, "for n = 1, 80000 do end AI:setVar('runs', AI:getVar('runs') + 1)");
    }
    town.direct({"habits reload"});
    Texts runs;
    for (int frame = 0; frame < 4; ++frame) {
        town.frame(1000);
        runs.push_back(town.get("maya.runs"));
    }
    CHECK(runs == Texts{"1", "2", "3", "4"});
}

TEST_CASE("Ordinary patterns work, and one long string costs later runs nothing") {
    HabitTown town;
    CHECK(town.evaluate("('2024-01-15 10:30:00'):match('^(%d+)-(%d+)-(%d+) (%d+):(%d+):(%d+)$')") ==
          "2024");
    CHECK(town.evaluate(
              "('mon 09:00-17:00 inn'):match('([a-z]+) (%d+):(%d+)%-(%d+):(%d+) ([^ ]+)')") ==
          "mon");
    CHECK(town.evaluate("#(' a'):rep(100):match('^%s*(.-)%s*$')") == "199");
    CHECK(town.evaluate("(function(n) for _ in ('word '):rep(60):gmatch('%a+') do n = n + 1 end "
                        "return n end)(0)") == "60");
    town.plan_with("if WHEN < 9 then local s = ('x'):rep(8000) else for n = 1, 20000 do end end");
    town.direct({"time set 10"});
    town.run(250);
    CHECK(town.npc("habits") == ok());
}

} // namespace troupe::tests
