// Counting, dice, sounds and the map's entities.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

#include <set>

namespace troupe::tests {

TEST_CASE("add counts from nothing, in tenths too, and can be undone") {
    CHECK(last_reply("/npc add gold 5\n/npc add gold -7") == ok("gold = -2."));
    CHECK(last_reply("/npc set gold 0,1\n/npc add gold 0.2") == ok("gold = 0.3."));
    CHECK(last_reply("/npc add gold 5\n/npc add gold 1\n/npc undo\n/npc get gold") == ok("= 5."));
}

TEST_CASE("add and roll refuse what is no number") {
    CHECK(last_reply("/npc set mood glad\n/npc add mood 1") == error("glad", "no number"));
    CHECK(last_reply("/npc add time.hour 1") == error("keeps"));
    CHECK(last_reply("/npc spawn key a\n/npc roll a.routinemode d6") == error("no number"));
    CHECK(last_reply("/npc set gold 1e15\n/npc add gold 1") == error("would pass"));
}

TEST_CASE("roll gives every sum of its dice and no other, and tells it") {
    const auto [dice, least, most] =
        GENERATE(table<std::string, int, int>({{"2d3+1", 3, 7}, {"d4", 1, 4}, {"3D1-5", -2, -2}}));
    std::string script;
    for (int round = 0; round < 100; ++round) {
        script += "/npc roll luck " + dice + "\n";
    }
    std::set<int> sums;
    for (const std::string& line : play(script).of("reply").texts()) {
        sums.insert(
            std::stoi(without_colours(line).substr(without_colours(line).find("luck = ") + 7)));
    }
    CHECK(*sums.begin() == least);
    CHECK(*sums.rbegin() == most);
    CHECK(std::ssize(sums) == most - least + 1);
}

TEST_CASE("sound and fire reach the host, also on an empty stage") {
    const Events events =
        play("/npc sound sound/Bell.wav\n/npc sound bell at 1 2 3\n/npc fire Gate_1");
    CHECK(events.of("sound").first().name == "sound/Bell.wav");
    CHECK(events.of("sound").last().position == Point{1, 2, 3});
    CHECK(events.of("fire").first().target == "Gate_1");
}

} // namespace troupe::tests
