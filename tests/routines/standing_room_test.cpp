// Those who have no spot in a place.
#include "tests/support/catch.hpp"
#include "tests/support/town.hpp"

namespace troupe::tests {
namespace {

void send_to_inn(Town& town, int last_npc) {
    for (int npc = 2; npc <= last_npc; ++npc) {
        town.direct({"spawn at 0 0 0", "rule " + std::to_string(npc) + " add place inn"});
    }
    town.run(5000);
}

} // namespace

TEST_CASE("A spot that comes free is taken by one who has none") {
    Town town{{"place inn spot bar at -400 90 0", "rule maya add if \"gone == 0\" place inn"}};
    send_to_inn(town, 3);
    REQUIRE(town.position(1) == Point{-400, 90, 0});
    const Point third = town.position(3);
    town.direct({GENERATE("set gone 1", "remove maya", "edit maya routine off")});
    town.run(5000);
    CHECK(town.position(2) == Point{-400, 90, 0});
    CHECK(town.position(3) == third);
}

TEST_CASE("Those without a spot stand in nobody, also after the place has moved") {
    constexpr int last = 12;
    Town town;
    if (GENERATE(false, true)) {
        town.direct({"place inn spot middle at -300 0 0"});
    }
    send_to_inn(town, last);
    CHECK(town.position(2) == Point{-300, 0, 0});
    for (const char* edit : {"place inn name Inn", "place inn at -330 0 0", "time set 20"}) {
        town.direct({edit});
        town.run(3000);
        for (int npc = 2; npc <= last; ++npc) {
            CAPTURE(edit, npc);
            CHECK(distance(town.position(npc), {-300, 0, 0}) < 130);
            for (int other = 2; other < npc; ++other) {
                CHECK(distance(town.position(npc), town.position(other)) > 30);
            }
        }
    }
}

TEST_CASE("Where the walls leave no room, they share the centre") {
    Town town;
    town.trace_fraction = 0;
    send_to_inn(town, 4);
    CHECK(town.position(4) == Point{-300, 0, 0});
}

} // namespace troupe::tests
