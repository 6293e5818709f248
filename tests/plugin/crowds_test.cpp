// What changes when a stage is too large to be dealt with in one frame.
#include "tests/support/catch.hpp"
#include "tests/support/town.hpp"

namespace troupe::tests {
namespace {

/// Each `#` in `lines` becomes the number of a copy.
void load_copies(Town& town, int count, const std::string& lines, std::string scene = "") {
    for (int number = 1; number <= count; ++number) {
        for (const char each : lines) {
            scene += each == '#' ? std::to_string(number) : std::string{each};
        }
    }
    town.data.write("scenes/crowd.scene", scene);
    town.direct({"scene load crowd"});
}

} // namespace

TEST_CASE("A long listing comes in pages, which each admin turns alone") {
    const auto [listing, lines] =
        GENERATE(table<std::string, std::string>({{"list", "spawn id # at 0 0 0\n"},
                                                  {"place", "place p# at 0 0 0\n"},
                                                  {"get", "set v# 1\n"},
                                                  {"quest", "quest q# start\n"}}));
    Town town;
    load_copies(town, 450, lines);
    const auto count_lines = [&](const std::string& command) {
        return town.caused_by({command}).of("reply").size();
    };
    CHECK(town.npc(listing) == ok("Page 1 of 3", "/npc more"));
    CHECK(town.type("/npc more", town.join("bob", 1)) == ok("no further page"));
    CHECK(count_lines("more") == 200 + 1);
    CHECK(count_lines("more") == 50 + 1);
    CHECK(town.npc("more") == error("only 3 pages"));
    CHECK(town.npc("more 2") == ok("Page 2 of 3"));
    CHECK(town.npc("route") == ok("no routes"));
    CHECK(town.npc("more") == ok("no further page"));
}

TEST_CASE("A page shows the stage as it is when the page is asked for") {
    Town town;
    load_copies(town, 210, "spawn id # at 0 0 0 route 1\n",
                "route 1 1 at 0 0 0\nroute 1 2 at 99 0 0\n");
    town.direct({"route 1", "remove 205"});
    const Reply page = town.npc("more");
    CHECK_THAT(page.text,
               has("NPC 198:") && has("NPC 210:") && !has("NPC 197:") && !has("NPC 205:"));
    town.direct({"remove all"});
    CHECK(town.npc("more 2") == error("only 1 page"));
}

TEST_CASE("A jump of the clock moves those with bodies at once, and a crowd within some frames") {
    Town town;
    load_copies(
        town, 1200,
        "spawn id # key n# at 0 0 0\nrule # add time 6-20 place far\nfallback # place bed\n",
        "time speed 0\nplace far at 9000 0 0\nplace bed at 20000 0 0\nplace near at 0 0 0\n"
        "spawn id 2000 key seen at 0 0 0\nrule seen add time 6-20 place near\n"
        "fallback seen place bed\n");
    town.direct({"time set 23"});
    CHECK(town.get("seen.location") == "bed");
    CHECK(town.get("n1200.location") == "far");
    town.run(250);
    CHECK(town.get("n1200.location") == "bed");
    CHECK(town.npc("place far timeline") == ok("488 more", "first 500 of the 1200 NPCs"));
}

} // namespace troupe::tests
