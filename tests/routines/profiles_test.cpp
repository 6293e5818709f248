// Profiles and fallbacks.
#include "tests/support/catch.hpp"
#include "tests/support/town.hpp"

namespace troupe::tests {

TEST_CASE("An empty or unknown profile means the default one, or else the first") {
    Town town{{"rule maya add profile one place inn", "rule maya add profile two place park",
               "fallback maya absent"}};
    const auto goal_after = [&](const std::string& command) {
        town.direct({command});
        return town.get("maya.destination");
    };
    CHECK(town.get("maya.destination") == "inn");
    CHECK(goal_after("routine maya TWO") == "park");
    CHECK(goal_after("routine maya three") == "inn");
    CHECK(goal_after("rule maya add place bakery") == "bakery");
    CHECK(goal_after("set maya.routineMode one") == "inn");
    CHECK(goal_after("routine maya") == "bakery");
    CHECK(town.get("maya.routineMode").empty());
    CHECK(goal_after("profile maya default two") == "park");
    CHECK(town.npc("profile maya") == ok("two, the default, active: 1 rule"));
    CHECK(town.npc("profile maya default four") == error("no profile 'four'"));
}

TEST_CASE("A profile is copied and deleted with its rules and its fallback") {
    Town town{{"rule maya add time 8-9 place inn", "fallback maya place park",
               "profile maya copy default twin", "routine maya twin",
               "profile maya delete default"}};
    CHECK(town.goal_at(1, "8") == "inn");
    CHECK(town.goal_at(1, "9") == "park");
    CHECK(town.npc("profile maya copy twin twin") == error("already"));
    CHECK(town.npc("rule maya") == ok("has 1 rule"));
}

TEST_CASE("A profile without a fallback takes the default profile's") {
    Town town{{"rule maya add time 1-2 absent", "profile maya add bare", "fallback maya place inn",
               "fallback maya place park profile own", "routine maya bare"}};
    CHECK(town.get("maya.destination") == "inn");
    town.direct({"routine maya own"});
    CHECK(town.get("maya.destination") == "park");
}

TEST_CASE("The fallback base goes back to the NPC's own route, by way of a place if it names one") {
    const bool via = GENERATE(false, true);
    Town town{{"route 1 1 at 0 -100 0", "route 1 2 at 0 -400 0", "edit maya route 1",
               "rule maya add time 8-9 place inn",
               via ? "fallback maya base via park" : "fallback maya life"}};
    CHECK(town.run(5000).of("arrive").size() == 1);
    town.direct({"time set 9 walk"});
    const Events events = town.run(12'000);
    CHECK(events.places() == (via ? Texts{"park"} : Texts{}));
    CHECK(events.of("arrive").at(via ? 1 : 0).waypoint == 1);
    CHECK(town.get("maya.destination").empty());
    CHECK(town.caused_by({"time advance 1h walk", "time advance 1d"}).of("walk").empty());
}

TEST_CASE("Back at its mark an NPC takes its pose and its yaw again") {
    Town town{{"edit maya pose sit yaw 45", "rule maya add time 8-9 place inn", "time set 8",
               "time set 9 walk"}};
    const Events events = town.run(3000);
    CHECK(events.emotes() == Texts{"sit start"});
    CHECK(events.of("face").last().yaw == 45);
}

TEST_CASE("The fallback hold carries on the last rule, also after a load") {
    Town town{{"rule maya add time 9-10 place inn", "rule maya add time 12-13 place park",
               "fallback maya hold"}};
    CHECK(town.get("maya.destination").empty());
    CHECK(town.goal_at(1, "9") == "inn");
    CHECK(town.goal_at(1, "11") == "inn");
    CHECK(town.npc("why maya") == ok("fallback hold", "carries on rule r1"));
    town.direct({"scene save held", "scene load held"});
    CHECK(town.get("maya.location") == "inn");
    CHECK(town.goal_at(1, "14") == "park");
}

TEST_CASE("routine off leaves the NPC to its base behaviour") {
    Town town{{"rule maya add place inn", "quest q move 1 maya place park", "quest q step 1",
               "time set 8", "edit maya routine off"}};
    town.run(3000);
    CHECK(town.position(1) == Point{0, 0, 0});
    CHECK(town.npc("why maya") == ok("routine is off"));
    town.direct({"edit maya routine on"});
    CHECK(town.get("maya.destination") == "park");
}

TEST_CASE("A quest goes through its states") {
    Town town;
    const auto after = [&](const std::string& turn) {
        town.direct({"quest flour " + turn});
        return town.get("quest.flour.state") + ' ' + town.get("quest.flour.step");
    };
    CHECK(after("show") == "notstarted ");
    CHECK(after("start") == "active ");
    CHECK(after("step Mill") == "active mill");
    CHECK(after("start") == "active mill");
    CHECK(after("complete") == "completed mill");
    CHECK(after("fail") == "failed mill");
    CHECK(after("reset") == "notstarted ");
    CHECK(after("step 2") == "active 2");
}

TEST_CASE("The first quest move that applies comes before every rule") {
    Town town{{"rule maya add place bakery priority 99",
               "quest b move 1 maya place park days tue daypart morning",
               "quest a move 1 maya place inn", "quest b step 1"}};
    CHECK(town.goal_at(1, "8") == "bakery");
    town.direct({"quest a step 1"});
    CHECK(town.goal_at(2, "13") == "inn");
    CHECK(town.goal_at(2, "8") == "park");
    CHECK(town.get("maya.location") == "park");
    CHECK(town.npc("why maya") == ok("move of quest b at step 1"));
    town.direct({"quest b step 2"});
    CHECK(town.get("maya.destination") == "inn");
    town.direct({"quest a complete"});
    CHECK(town.get("maya.destination") == "bakery");
    CHECK(town.npc("quest b") == ok("Move 1", "days tue"));
    town.direct({"quest b delete 1"});
    CHECK(town.npc("quest b delete 1") == error("no move"));
    CHECK(town.npc("quest b move 1 maya days tue") == error("place"));
}

} // namespace troupe::tests
