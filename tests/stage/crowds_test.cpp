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
    load_copies(town, 201, "spawn id # at 0 0 0\n");
    town.direct({"list", "remove all"});
    CHECK(town.npc("more 1") == ok("nothing left"));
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

TEST_CASE("A jump of the clock ends the same in a crowd, for those who depend on the last") {
    Town town;
    load_copies(town, GENERATE(10, 700), "spawn id 1# at 0 0 0\nfallback 1# place far\n",
                "time speed 0\nplace far at 9000 0 0\nplace home at 0 0 0\nplace inn at 1500 0 0\n"
                "place inn spot seat at 1500 0 0\nplace bar at 0 1500 0\n"
                "spawn id 1 key ann at 0 0 0\nrule ann add time 12-13 place inn\n"
                "fallback ann place home\n"
                "spawn id 2 key cat at 0 0 0\nrule cat add if \"bob.location == far\" place bar\n"
                "fallback cat place home\n"
                "spawn id 9999 key bob at 0 0 0\nrule bob add time 6-12 place inn\n"
                "fallback bob place far\n");
    town.admin().position = {-1000, 0, 0};
    town.run(500);
    town.direct({"time set 12:30"});
    town.run(250);
    CHECK(Texts{town.get("ann.spot"), town.get("cat.location")} == Texts{"seat", "bar"});
}

} // namespace troupe::tests
