// Rules: which wins, what each makes an NPC do, and how they are edited.
#include "tests/support/catch.hpp"
#include "tests/support/town.hpp"

namespace troupe::tests {

TEST_CASE("The highest priority wins, and the earliest among equals") {
    Town town{{"rule maya add id a place bakery", "rule maya add id b place park"}};
    CHECK(town.get("maya.destination") == "bakery");
    town.direct({"rule maya move b 1"});
    CHECK(town.get("maya.destination") == "park");
    town.direct({"rule maya add id c place inn priority 1"});
    CHECK(town.get("maya.destination") == "inn");
    town.direct({"rule maya edit c enabled off", "rule maya delete b"});
    CHECK(town.get("maya.destination") == "bakery");
    town.direct({"rule maya delete a", "rule maya delete c"});
    town.run(3000);
    CHECK(town.position(1) == Point{0, 0, 0});
}

TEST_CASE("An NPC whose choice is unchanged is left alone") {
    Town town{{"rule maya add time 8-10 if \"a < 5\" place inn emote sit",
               "rule maya add time 10-12 place inn emote sit"}};
    town.run(3000);
    const Events events =
        town.caused_by({"set a 1", "time set 9", "rule maya add time 1-2 place park",
                        "place inn name Inn", "time set 11 walk", "edit maya route none"});
    CHECK(events.size() ==
          events.of("reply").size() + events.of("log").size() + events.of("input").size());
    CHECK(town.get("maya.location") == "inn");
}

TEST_CASE("A bad rule is refused whole") {
    Town town{{"rule maya add id a place inn"}};
    for (const auto& [options, cause] : std::vector<std::pair<std::string, std::string>>{
             {"time 8-9", "where to go"},
             {"wander 50", "where to go"},
             {"id a absent", "already has a rule 'a'"},
             {"absent time 9", "'9'"},
             {"absent time 9-25", "'9-25'"},
             {"absent days mon,fry", "'mon,fry'"},
             {"place inn radius 7", "from 8"},
             {"place inn emote dance", "dance"},
             {"follow maya", "itself"},
             {"follow bob", "bob"},
             {"patrol 11", "max_routes"},
             {"absent prioirty 1", "priority"},
             {"absent if gold > 5", "double quotes"}}) {
        CHECK(town.npc("rule maya add " + options) == error(cause));
    }
    CHECK(town.npc("rule maya edit b absent") == error("no rule 'b'", "It has a"));
    CHECK(town.npc("rule maya move a 2") == error("position"));
    CHECK(town.npc("rule maya") == ok("has 1 rule"));
}

TEST_CASE("A rule that no scene could hold is refused") {
    Town town;
    CHECK(town.npc("rule maya add absent name \"" + std::string(255, '\\') +
                   "\" if \"a == " + std::string(1900, '\\') + '"') == error("limit"));
    for (int rule = 0; rule < 200; ++rule) {
        town.direct({"rule maya add absent enabled off"});
    }
    CHECK(town.npc("rule maya add absent") == error("200 rules"));
}

TEST_CASE("An absent NPC leaves and returns by way of its mark") {
    Town town{{"rule maya add time 8-9 place inn", "rule maya add time 9-10 absent", "time set 8",
               "time set 9 walk"}};
    CHECK(town.get("maya.location").empty());
    CHECK(town.run(1500).of("despawn").empty());
    CHECK(town.run(1000).of("despawn").size() == 1);
    CHECK(town.npc("list") == ok("absent"));
    CHECK(town.caused_by({"restart maya", "pause all", "edit maya name Mia wander 50"})
              .of("spawn")
              .empty());
    CHECK(town.caused_by({"time set 8 walk"}).of("spawn").first().position == Point{0, 0, 0});
    CHECK(town.run(3000).places().empty());
    town.direct({"resume all"});
    CHECK(town.run(3000).places() == Texts{"inn"});
    CHECK(town.caused_by({"time set 9"}).of("despawn").size() == 1);
    CHECK(town.caused_by({"time set 8"}).of("spawn").first().position == Point{-300, 0, 0});
}

TEST_CASE("It arrives within the rule's radius, at the rule's speed") {
    const auto [options, time] = GENERATE(table<std::string, int>(
        {{"", 1700}, {"radius 8", 1950}, {"radius 150", 1000}, {"speed run", 850}}));
    Town town{{"rule maya add place bakery " + options}};
    CHECK(town.run(3000).of("arrive").first().time == time);
}

TEST_CASE(
    "The emote plays once on arrival, and a held one ends after 3 seconds if there is more to do") {
    Town town{{"rule maya add id r place bakery emote sit wander 100"}};
    const Events events = town.run(20'000);
    CHECK(events.emotes() == Texts{"sit start", "sit exit"});
    CHECK(events.of("emote").last().time - events.of("arrive").first().time == 3000);
    CHECK(events.of("walk").size() > 2);
    for (const Event& walk : events.of("walk")) {
        CHECK(distance(walk.position, {300, 0, 0}) <= 100);
    }
    CHECK(town.get("maya.location") == "bakery");

    town.direct({"rule maya edit r idle"});
    CHECK(town.run(20'000).emotes() == Texts{"sit start"});
    town.body(1).report.status = TROUPE_BODY_DEAD;
    town.body(1).frozen = true;
    const Events revival = town.run(2000);
    CHECK(revival.of("spawn").first().position == Point{300, 0, 0});
    CHECK(revival.emotes() == Texts{"sit start"});
}

TEST_CASE("patrol and follow need no place, and may have one first") {
    Town town{{"route 1 1 at 0 -100 0", "route 1 2 at 0 -400 0", "spawn key bob at 0 0 0",
               "rule bob add follow maya distance 100", "rule maya add id r patrol 1"}};
    CHECK(town.run(6000).visits(3) == Numbers{1, 2, 1});
    CHECK(town.npc("why bob") == ok("following NPC 1"));
    town.direct({"rule maya edit r place inn"});
    const Events arrivals = town.run(8000).of("arrive");
    CHECK(arrivals.first().place == "inn");
    CHECK(arrivals.at(1).waypoint == 1);
    town.direct({"rule maya edit r idle"});
    town.run(8000);
    CHECK(distance(town.position(1), town.position(2)) == Approx(100).margin(30));
}

TEST_CASE("An NPC that cannot reach its place says why, and tries less and less often") {
    Town town{{"rule maya add place bakery"}};
    FakeBody& body = town.body(1);
    body.frozen = true;
    std::vector<std::int64_t> tries;
    for (int frame = 0; frame < 400; ++frame) {
        body.report = {body.report.id, static_cast<std::uint32_t>(tries.size() + 1),
                       TROUPE_BODY_NO_PATH};
        if (!town.frame().of("walk").empty()) {
            tries.push_back(town.time);
        }
    }
    CHECK(tries == std::vector<std::int64_t>{2050, 6100, 14'150});
    CHECK(town.events.of("stall").first().place == "bakery");
    CHECK(town.npc("list") == ok("stalled on the way to bakery (no path)"));
    CHECK(town.npc("why maya") == ok("no path", "tries again in", "/npc place bakery here"));
    body.frozen = false;
    town.direct({"resume maya"});
    CHECK(town.run(3000).places() == Texts{"bakery"});
}

TEST_CASE("An NPC without its route or its leader stops and says why") {
    Town town{{"route 1 1 at 0 -100 0", "route 1 2 at 0 -400 0", "rule maya add patrol 1",
               "spawn key bob at 0 0 0", "rule bob add id tag follow maya", "route 1 clear"}};
    CHECK(town.run(1000).of_npc(1).of("walk").empty());
    CHECK(town.npc("list") == ok("stalled, since route 1 has fewer"));
    town.direct({"undo"});
    CHECK(!town.run(1000).visits().empty());

    town.direct({"rule maya add absent priority 1", "time set 9"});
    CHECK(town.npc("why bob") == ok("not onstage"));
    CHECK(town.npc("remove maya") == ok("nobody to follow in rule tag"));
    town.direct({"spawn id 1", "scene save left", "scene load left"});
    CHECK(town.npc("list") == ok("its rule names nobody to follow"));
}

TEST_CASE("A routine waits for an entrance cue, and for the end of a pause") {
    Town town{{"edit maya enter go", "rule maya add place inn", "time set 9"}};
    CHECK(town.body_count() == 0);
    CHECK(town.get("maya.location").empty());
    town.direct({"signal go", "pause maya", "place inn at -200 0 0"});
    CHECK(town.run(3000).places().empty());
    town.direct({"resume maya"});
    CHECK(town.run(3000).places() == Texts{"inn"});
}

TEST_CASE("why names the winner, and why each rule above it lost") {
    Town town{{"set gold 3", "rule maya add id low place park priority -1",
               "rule maya add id off absent enabled off", "rule maya add id late time 9-17 absent",
               "rule maya add id weekend days sat-sun absent",
               "rule maya add id dusk daypart evening absent",
               "rule maya add id win name Baking place bakery",
               "rule maya add id rich if \"gold >= 5\" absent priority 2",
               "quest q move 1 maya place inn"}};
    const Reply why = town.npc("why maya");
    CHECK(why == ok("walking to bakery", "chosen by rule win (\"Baking\")",
                    "quest q at step 1: the quest is notstarted",
                    "rich: its condition \"gold >= 5\" does not hold: gold is 3",
                    "off: it is disabled", "late: its time is 09:00-17:00, and it is 08:00",
                    "weekend: its days are sat-sun, and it is Monday",
                    "dusk: its daypart is evening, and it is morning"));
    CHECK_THAT(why.text, !has("low"));
    town.direct({"rule maya delete win", "rule maya delete low", "time off"});
    CHECK(town.npc("why maya") == ok("fallback base", "late: the clock is off"));
}

TEST_CASE("The listing flags rules that can never win, and conflicts") {
    const auto [first, second, flag] = GENERATE(table<std::string, std::string, std::string>({
        {"time 6-18 priority 1", "time 9-10", "b can never win"},
        {"if \"gold > 1\" priority 1", "if \"gold > 5\"", "b can never win"},
        {"time 1-2", "time 9-10 daypart night", "b can never win"},
        {"time 1-2", "if \"gold > 5 and gold < 2\"", "b can never win"},
        {"time 1-2", "time 9-10 if \"time.hour > 12\"", "b can never win"},
        {"time 6-12 days tue", "time 11-14", "a and b conflict"},
        {"time 22-6 days sun", "time 5-7 days mon", "a and b conflict"},
        {"if \"gold > 1\"", "if \"mood == glad\"", "a and b conflict"},
        {"time 6-12", "time 12-14", ""},
        {"time 6-12 priority 1", "time 11-14", ""},
        {"if \"gold > 5\" priority 1", "if \"gold > 1\"", ""},
        {"if \"mood == sad\"", "if \"mood == glad\"", ""},
        {"profile other", "", ""},
    }));
    CAPTURE(first, second);
    Town town{{"rule maya add id a place inn " + first, "rule maya add id b place park " + second}};
    const Reply listing = town.npc("rule maya");
    CHECK(listing == ok(flag));
    CHECK(listing.lines.size() == (flag.empty() ? 3 : 4));
}

TEST_CASE(
    "A ring of followers is refused, and one that comes with the hour ends a cut all the same") {
    Town town{{"spawn key b at 900 0 0", "spawn key c at 1800 0 0",
               "rule maya add follow c distance 200", "rule b add follow maya distance 200"}};
    CHECK(town.npc("rule c add follow b") == error("ring"));
    town.direct({"rule c add follow b distance 200 time 9-10", "time set 9"});
    CHECK(town.npc("list") == ok("following NPC 1", "following NPC 2", "following NPC 3"));
}

TEST_CASE("The commands of a route know who patrols it by a rule") {
    Town town{{"route 1 1 at 0 0 0 say Hi", "route 1 2 at 99 0 0", "edit maya name none",
               "rule maya add patrol 1", "scene save own", "scene merge own"}};
    CHECK(town.npc("rule maya") == ok("patrol 1"));
    CHECK(town.npc("route 1 check") == warning("stay silent: NPC 1"));
    CHECK(town.npc("route 1 clear") == ok("NPC 1"));
}

} // namespace troupe::tests
