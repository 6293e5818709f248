// Homes and jobs.
#include "tests/support/catch.hpp"
#include "tests/support/habit_town.hpp"
#include "tests/support/property.hpp"

#include <fmt/core.h>

namespace troupe::tests {

namespace {

/// Spawns an NPC with those options that is left to its habits, and lets it plan.
Reply life_of(HabitTown& town, const std::string& key, const std::string& options = "") {
    town.direct({"spawn at 0 0 0 key " + key + ' ' + options, "fallback " + key + " life"});
    town.run(400);
    return town.npc("life " + key);
}

} // namespace

TEST_CASE("A relation to the players decides the home or the job") {
    HabitTown town;
    town.direct({"place ours at 9 0 0 tag player_home", "place firm at 9 0 0 tag player_work",
                 "place uni at 9 0 0 tag campus"});
    for (const std::string relation : {"spouse", "housemate", "neighbour"}) {
        CHECK(life_of(town, relation, "relation " + relation) ==
              ok("home is ours", "job is bakery"));
    }
    for (const auto& [relation, job] : std::map<std::string, std::string>{
             {"colleague", "firm"}, {"boss", "firm"}, {"student", "uni"}, {"lecturer", "uni"}}) {
        CHECK(life_of(town, relation, "relation " + relation) ==
              ok("home is inn", "job is " + job));
    }
    CHECK(life_of(town, "idler", "relation boss job none home park") ==
          ok("home is park", "no job"));
    town.direct({"edit boss relation housemate"});
    town.run(400);
    CHECK(town.npc("life boss") == ok("home is ours", "job is bakery"));
}

TEST_CASE("Spouses share a home, and the rest get a house and even odds of an office") {
    HabitTown town;
    town.configure("plans_per_second", "1000");
    town.direct({"place office at 9 0 0 tag office", "place pub at 9 0 0 tag leisure",
                 "place hut at 9 0 0 tag house", "edit maya home park"});
    CHECK(life_of(town, "bob", "spouse maya") == ok("home is park"));
    std::string scene;
    for (int npc = 10; npc < 210; ++npc) {
        scene +=
            fmt::format("spawn id {0} at 9999 0 0 spouse {1}\nfallback {0} life\n", npc, npc ^ 1);
    }
    town.data.write("scenes/crowd.scene", scene);
    town.direct({"scene merge crowd"});
    town.run(1000);
    std::map<std::string, int> counts;
    for (int npc = 10; npc < 210; ++npc) {
        const std::string life = town.npc(fmt::format("life {}", npc)).text;
        for (const char* part :
             {"home is inn", "home is hut", "job is office", "job is pub", "job is bakery"}) {
            counts[part] += life.find(part) != std::string::npos ? 1 : 0;
        }
        if (npc % 2 == 1) {
            CHECK(town.npc(fmt::format("life {}", npc - 1)) ==
                  ok(life.substr(life.find("home is"), 11)));
        }
    }
    CHECK(counts["home is inn"] + counts["home is hut"] == 200);
    CHECK(counts["home is inn"] == Approx(100).margin(30));
    CHECK(counts["job is office"] == Approx(100).margin(20));
    CHECK(counts["job is pub"] == Approx(50).margin(20));
}

TEST_CASE(
    "What was given out is kept, in scenes and across maps, and what admins set comes first") {
    HabitTown town;
    for (int house = 0; house < 20; ++house) {
        town.direct({fmt::format("place h{} at 9 0 0 tag house", house)});
    }
    town.direct({"spawn key bob at 0 0 0 stat luck 3 relation boss", "fallback bob life",
                 "edit maya stat a 1 job none", "spawn key cat at 0 0 0 spouse maya",
                 "scene save home", "scene auto home"});
    town.run(500);
    const Reply given = town.npc("life bob");
    CHECK(given == ok("home is h", "stat luck 3"));
    const std::string stage = saved(town);
    town.direct({"scene load stage"});
    CHECK(saved(town) == stage);
    town.plugin().begin_map(town.instance(), "fake", town.time);
    town.run(500);
    CHECK(town.npc("life bob").lines == given.lines);
    town.direct({"edit bob home park"});
    town.run(500);
    CHECK(town.get("bob.destination") == "park");
    CHECK(town.npc("place park delete") == error("home"));
    town.direct({"remove cat"});
    CHECK_THAT(saved(town), !has("spouse"));
    CHECK(town.npc("edit bob spouse bob") == warning("own"));
    CHECK(town.npc("edit bob stat luck much") == warning("not a number"));
}

} // namespace troupe::tests
