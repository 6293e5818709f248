// Places, their spots, and who stands where.
#include "tests/support/catch.hpp"
#include "tests/support/town.hpp"

namespace troupe::tests {

TEST_CASE("A place is recorded where the admin stands, and an edit changes only what it names") {
    Town town;
    town.admin().position = {10, 20, 30};
    town.admin().yaw = 90;
    CHECK(town.npc("place well name \"Old Well\" tag water tag Shop open 9-17") ==
          ok("at 10 20 30 yaw 90 name \"Old Well\" open 09:00-17:00, tagged water and shop"));
    town.admin().position = {1, 2, 3};
    CHECK(town.npc("place well untag shop") == ok("at 10 20 30", "Old Well", "tagged water."));
    CHECK(town.npc("place well show") == ok("closed now"));
    CHECK(town.npc("place well here no open") == ok("at 1 2 3 yaw 90 name \"Old Well\", tagged"));
    CHECK(town.npc("place well name New opne 1-2") == error("opne", "open"));
    CHECK(town.npc("place") == ok("Old Well", "bakery", "park", "inn"));
    CHECK(town.npc("place bakrey show") == error("bakery"));
}

TEST_CASE("A place that a routine names cannot be deleted") {
    Town town{{GENERATE("rule maya add place inn", "fallback maya base via inn",
                        "quest q move 1 maya place inn")}};
    CHECK(town.npc("place inn delete") == error("NPC 1"));
    town.direct({"undo", "place inn delete"});
    CHECK(town.npc("rule maya add place inn") == error("no place 'inn'"));
}

TEST_CASE("An NPC stands at its pose, or by the quest move, the rule, a free spot or the centre") {
    Town town{{"rule maya add id r place inn"}};
    const auto stands_after = [&](const Texts& commands) {
        town.direct(commands);
        town.run(3000);
        return town.position(1);
    };
    CHECK(stands_after({}) == Point{-300, 0, 0});
    CHECK(stands_after({"place inn spot a at -300 100 0", "place inn spot b at -300 200 0"}) ==
          Point{-300, 100, 0});
    CHECK(town.get("maya.spot") == "a");
    CHECK(stands_after({"rule maya edit r spot b"}) == Point{-300, 200, 0});
    CHECK(stands_after({"rule maya edit r no spot at -400 0 0"}) == Point{-400, 0, 0});
    CHECK(town.get("maya.spot").empty());
    CHECK(stands_after({"quest q move 1 maya place inn at -500 0 0", "quest q step 1"}) ==
          Point{-500, 0, 0});
    CHECK(stands_after({"place inn spot own at -600 0 0 for maya"}) == Point{-600, 0, 0});
    CHECK(town.get("maya.spot") == "own");
    CHECK(town.npc("place inn spot a for maya") == error("own"));
    CHECK(town.npc("rule maya edit r spot z") == error("no spot 'z'"));
}

TEST_CASE("Its look there comes from the same list, and ends when it leaves") {
    Town town{{"edit maya model plain", "place inn spot own at -300 0 0 yaw 45 emote sit for maya",
               "rule maya add time 8-9 place inn yaw 90 emote wave model apron"}};
    const Events arrival = town.run(3000);
    CHECK(arrival.of("face").last().yaw == 45);
    CHECK(arrival.emotes() == Texts{"sit start"});
    CHECK(arrival.of("dress").texts() == Texts{"apron"});
    const Events leaving = town.caused_by({"time set 9 walk"});
    CHECK(leaving.emotes() == Texts{"sit exit"});
    CHECK(leaving.of("dress").texts() == Texts{"plain"});
}

TEST_CASE("A spot holds one NPC, who keeps it while it stays") {
    Town town{{"place inn spot a at -300 100 0", "place inn spot b at -300 200 0",
               "place inn spot c at -300 300 0 for maya", "spawn key ann at 0 0 0",
               "spawn key bob at 0 0 0", "spawn key cat at 0 0 0",
               "rule ann add time 8-9 place inn", "rule bob add place inn spot a",
               "rule cat add time 8-10 place inn", "time set 8"}};
    CHECK(Texts{town.get("ann.spot"), town.get("bob.spot"), town.get("cat.spot")} ==
          Texts{"a", "b", ""});
    CHECK(town.position(4) == Point{-300, 0, 0});
    CHECK(town.npc("place inn show") == ok("There now: NPC 2", "NPC 4"));

    // Where all come at once, a spot goes to the one whose rule names it.
    town.direct({"scene save inn", "scene load inn"});
    CHECK(Texts{town.get("ann.spot"), town.get("bob.spot")} == Texts{"b", "a"});
    town.direct({"rule cat add time 9-10 priority 1 place inn emote wave", "time set 9"});
    CHECK(Texts{town.get("bob.spot"), town.get("cat.spot")} == Texts{"a", "b"});
}

TEST_CASE("Moving a place moves who is there, and removing an NPC frees its pose") {
    Town town{{"rule maya add place inn", "time set 8", "place inn at -600 0 0"}};
    town.run(3000);
    CHECK(town.position(1) == Point{-600, 0, 0});
    town.direct({"place inn spot own at 1 1 0 for maya", "remove maya", "spawn key new"});
    CHECK_THAT(town.npc("place inn show").text, !has("for 1"));
    CHECK(town.npc("rule new") == ok("no rules"));
    town.direct({"undo", "undo"});
    CHECK(town.get("maya.spot") == "own");
}

TEST_CASE("The timeline of a place tells who is there in each daypart") {
    Town town{{"rule maya add time 10-19 place inn"}};
    const Reply reply = town.npc("place inn timeline");
    CHECK(reply == ok("morning: NPC 1 (maya, \"Maya\") from 10:00.",
                      "afternoon: NPC 1 (maya, \"Maya\").",
                      "evening: NPC 1 (maya, \"Maya\") until 19:00.", "night: nobody"));
}

TEST_CASE("A jump of the clock that frees a spot puts one who had none on it") {
    Town town{{"place inn spot a at -300 100 0", "rule maya add time 8-9 place inn",
               "spawn key bob at 0 0 0", "rule bob add place inn spot a", "time set 8",
               "time set 9"}};
    CHECK(town.caused_by({"time set 10"}).places().empty());
    CHECK(town.position(2) == Point{-300, 100, 0});
}

} // namespace troupe::tests
