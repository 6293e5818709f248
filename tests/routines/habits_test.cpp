// Lua in the library that a host loads, where its errors unwind through that platform's runtime.
#include "tests/support/catch.hpp"
#include "tests/support/runaway_habits.hpp"
#include "tests/support/stub.hpp"

#include <fmt/core.h>

namespace troupe::tests {
namespace {

const std::string maya = R"(/npc time speed 0
                            /npc place park at 0 300 0
                            /npc spawn key maya at 0 0 0
                            /npc fallback maya life
                            )";

void write_habit(const Stub& stub, const std::string& name, const std::string& source) {
    stub.data().write("routines/mine/AI/" + name + ".lua", source);
}

} // namespace

TEST_CASE("A habit has 64-bit numbers, coroutines and caught errors, and sends its NPC off") {
    const Stub stub;
    write_habit(stub, "high_priority/sums", R"lua(
        local counter = coroutine.wrap(function() pcall(coroutine.yield, 7) end)
        local _, why = xpcall(error, function(text) return text .. "!" end, "oops")
        AI:setVar("all", table.concat({1 << 40, math.maxinteger, 0.1 + 0.2, 1e100, 7 // 2, 2^53,
                                       ("%5.2f %x"):format(1 / 3, -1), tonumber("0x1p4"),
                                       counter(), why}, " "))
        AI:goTo("park", 99))lua");
    const Events events = stub.play(maya + "@wait 3000\n/npc get maya.all\n/npc habits");
    CHECK(events.reply("/npc get maya.all") ==
          ok("1099511627776 9223372036854775807 0.3 1e+100 3 9.007199254741e+15",
             "0.33 ffffffffffffffff 16.0 7 oops!"));
    CHECK(events.reply("/npc habits") == ok("mine/AI/high_priority/sums.lua: in use"));
    CHECK(events.places() == Texts{"park"});
}

TEST_CASE("Each faulty habit is named with its line and its cause, and the others run") {
    auto habits = runaway_habits();
    habits.push_back({"if then", "unexpected symbol"});
    habits.push_back({"AI.nothing.at_all = 1", "nothing"});
    habits.push_back({"error('on purpose')", "on purpose"});
    habits.push_back({"local function f() ('x'):gsub('x', f) end f()", "overflow"});
    const Stub stub;
    const auto name_of = [](std::size_t index) { return fmt::format("high_priority/{}", index); };
    for (std::size_t index = 0; index < habits.size(); ++index) {
        write_habit(stub, name_of(index), "-- A comment\n" + habits[index].source);
    }
    for (const char* other : {"coffee", "shopping", "gym"}) {
        write_habit(stub, other, "AI:goTo('park', 99)");
    }
    const Events events = stub.play(maya + "@wait 10000");
    const Texts told = events.during("@wait 10000").of("reply").texts();
    for (std::size_t index = 0; index < habits.size(); ++index) {
        CAPTURE(habits[index].source);
        const auto line = std::ranges::find_if(told, [&](const std::string& text) {
            return text.find(name_of(index) + ".lua") != std::string::npos;
        });
        REQUIRE(line != told.end());
        CHECK_THAT(*line, has(".lua:2:") && has(habits[index].cause));
    }
    CHECK(events.places() == Texts{"park"});
}

} // namespace troupe::tests
