// Routines and the story in scenes, across maps, and under undo.
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/property.hpp"
#include "tests/support/town.hpp"

namespace troupe::tests {

namespace {

const Texts whole_town{
    "time dayparts morning 5:30 night 21",
    "time speed 12.5",
    "time day 3",
    "time set 14:15:16.017",
    "route 2 1 at 0 0 0",
    "route 2 2 at 99 0 0",
    "spawn key bob name Bob at 1 2 3 calendar on routine off",
    "place inn name \"The \\ Inn\" tag a tag b open 22-6",
    "place inn spot 1 at 1 1 0 yaw 5 model m emote sit for bob",
    "profile maya add empty",
    ("rule maya add name N profile p time 9-24 days mon,wed-fri daypart night if \"a == 'x # y'\" "
     "priority -2 "
     "enabled off place inn spot 1 wander 9 radius 9 distance 9 speed 9 at 9 9 9 yaw 9 model m "
     "emote wave"),
    "rule maya add patrol 2",
    "rule maya add follow bob",
    "rule bob add absent",
    "profile maya default p",
    "fallback maya base via park",
    "fallback maya hold profile default",
    "fallback bob life",
    "quest q move 1 bob place inn days sat emote wave",
    "quest q step 1",
    "quest done complete",
    "quest lost step 2",
    "quest lost fail",
    "set a x \"y\" // z",
    "routine maya Empty",
    "interact maya add if \"a != 1\" say Hi set a \"\" quest q fail signal go emote wave",
    "interact maya default say Hm",
    "menu maya add \"Any work?\" set b 1",
};

void restart_map(Town& town) {
    town.plugin().begin_map(town.instance(), "fake", town.time);
}

} // namespace

TEST_CASE("All of it saves and loads to the same bytes") {
    Town town{whole_town};
    const std::string first = saved(town);
    town.direct({"scene save copy", "remove all", "time set 1", "set c 1", "scene load copy"});
    CHECK(saved(town) == first);
    CHECK(town.get("c").empty());
    CHECK(town.get("a") == "x \"y\" // z");
    CHECK(town.npc("time") == ok("day 3,", "14:15"));
    CHECK(first == read_file(source_folder() / "tests/scenes/version-1-routines.scene"));
}

TEST_CASE("Each of those commands is undone and redone") {
    Town town;
    for (const std::string& command : whole_town) {
        CAPTURE(command);
        const std::string before = saved(town);
        town.direct({command});
        const std::string after = saved(town);
        CHECK(after != before);
        town.direct({"undo"});
        CHECK(saved(town) == before);
        town.direct({"redo"});
        CHECK(saved(town) == after);
    }
}

TEST_CASE("undo is refused when it would take a place from under a rule") {
    Town town;
    CHECK(town.type("/npc rule maya add place inn", town.join("bob", 1)) == ok());
    CHECK(town.npc("undo") == error("place inn"));
}

TEST_CASE("A scene may name things further down, and a bad line in it changes nothing") {
    Town town;
    town.data.write("scenes/late.scene",
                    "rule ann add daypart dusk place hut spot s\ntime set dusk\n"
                    "place hut spot s at 5 0 0 for ann\nplace hut at 1 0 0\n"
                    "spawn key ann at 0 0 0\ntime dayparts dawn 5 dusk 17\n");
    town.data.write("scenes/bad.scene",
                    "spawn key ann at 0 0 0\n\nrule ann add absent if \"a = 1\"\n");
    CHECK(town.npc("scene load bad") == error("bad.scene:3", "position 3"));
    const Events events = town.caused_by({"scene load late"});
    CHECK(events.of("spawn").size() == 1);
    CHECK(events.of("spawn").first().position == Point{5, 0, 0});
}

TEST_CASE("The automatic scene carries its story on, and a load goes back to the saved one") {
    Town town{
        {"rule maya add if \"gold == 7\" time 9-10 place inn", "set old 1", "time speed 60",
         "interact maya default set gold 7 set old \"\" quest q step 2 set maya.routineMode x",
         "scene save home", "scene auto home"}};
    const std::string file = town.data.read("scenes/home.scene");
    town.type("/talk");
    town.frame(119'000);
    restart_map(town);
    CHECK(town.npc("time") == ok("09:59"));
    CHECK(Texts{town.get("maya.location"), town.get("quest.q.step"), town.get("maya.routineMode"),
                town.get("old")} == Texts{"inn", "2", "x", ""});
    CHECK(town.data.read("scenes/home.scene") == file);
    CHECK(!town.data.has("scenes/recovery-fake.scene"));

    town.direct({"scene load home"});
    CHECK(town.npc("time") == ok("08:00"));
    CHECK(town.get("gold").empty());
}

TEST_CASE("The story is kept soon after a player changes it, and no other scene's replaces it") {
    Town town{{"interact maya default set gold 7", "scene save other", "scene save home",
               "scene auto home"}};
    town.type("/talk");
    town.frame();
    town.frame(30'000);
    CHECK_THAT(town.data.read("story/fake.home.txt"), has("gold"));
    town.direct({"set gold 8", "scene load other", "set gold 9"});
    restart_map(town);
    CHECK(town.get("gold") == "8");
}

TEST_CASE("The story is kept as its hours pass, and a write that failed is tried again") {
    Town town{{"rule maya add place inn", "time speed 60", "scene save home", "scene auto home"}};
    town.data.write("story", "A file is in the way");
    town.run(35'000);
    std::filesystem::remove(town.data.path() / "story");
    town.run(30'000);
    CHECK_THAT(town.data.read("story/fake.home.txt"), has("time set 09:"));
    town.run(95'000);
    CHECK_THAT(town.data.read("story/fake.home.txt"), has("time set 10:"));
}

TEST_CASE("The variables of an NPC without a key go with it, and come back with an undo") {
    Town town{{"spawn id 4", "set npc4.coffees 2", "set npc44.coffees 3", "remove 4"}};
    CHECK(Texts{town.get("npc4.coffees"), town.get("npc44.coffees")} == Texts{"", "3"});
    town.direct({"undo"});
    CHECK(town.get("npc4.coffees") == "2");
    town.direct({"spawn id 7"});
    town.type("/npc set npc7.coffees 1", town.join("bob", 1));
    town.direct({"undo"});
    CHECK(town.get("npc7.coffees").empty());
}

TEST_CASE("Saving a scene anew ends the story that was kept for it") {
    Town town{{"set gold 1", "scene save home", "scene auto home"}};
    restart_map(town);
    town.direct({"scene auto none", "set gold 2", "scene save home", "scene save other",
                 "scene load other", "scene auto home"});
    restart_map(town);
    CHECK(town.get("gold") == "2");
}

TEST_CASE("A line of the story that no longer fits costs no other") {
    Town town{{"scene save home", "scene auto home"}};
    town.plugin().end_map(town.instance());
    town.data.write("story/fake.home.txt", "routine gone x\nspawn at 0 0 0\nset gold 3\n");
    restart_map(town);
    CHECK_THAT(town.log(), has("fake.home.txt:1"));
    CHECK(town.get("gold") == "3");
    CHECK(town.body_count() == 1);
}

TEST_CASE("A restart of the map keeps the story, and puts NPCs where they belong") {
    Town town{{"rule maya add time 9-10 place inn", "time set 9"}};
    const Events events = town.record([&] { town.plugin().restart_map(town.instance(), 0); });
    CHECK(events.of("spawn").first().position == Point{-300, 0, 0});
    CHECK(town.get("maya.location") == "inn");
}

TEST_CASE("A partial save takes the NPC's places and routes, and a merge renumbers them") {
    Town town{{"route 1 1 at 0 0 0", "route 1 2 at 99 0 0", "spawn key bob name Bob at 0 0 0",
               "rule bob add follow maya", "rule maya add time 1-2 place inn",
               "rule maya add patrol 1", "place inn spot s at 1 0 0 for maya",
               "interact maya default say Hi", "set gold 1", "scene save pair only maya bob"}};
    CHECK(town.npc("scene save one only bob") == warning("follows nobody in rule r1"));
    CHECK_THAT(town.data.read("scenes/pair.scene"),
               has("place inn") && !has("park") && !has("gold"));

    town.data.write("scenes/host.scene", "spawn at 0 0 0\nroute 1 1 at 5 5 5\ntime set 15\n");
    town.direct({"scene load host", "scene merge pair"});
    CHECK(town.npc("rule maya") == ok("NPC 3", "patrol 2"));
    CHECK(town.npc("rule bob") == ok("follow 3"));
    CHECK(town.npc("place inn") == ok("for 3"));
    CHECK(town.npc("interact maya") == ok("Hi"));
    CHECK(town.npc("time") == ok("15:00"));
    CHECK(!town.run(1000).of_npc(3).visits().empty());
}

TEST_CASE("A load is undone whatever players have done since, and the story is carried on again") {
    Town town{{"interact maya default set gold 2 set new 1", "scene save other", "set gold 1",
               "scene save home", "scene auto home", "scene load other"}};
    town.type("/talk");
    town.direct({"undo"});
    CHECK(Texts{town.get("gold"), town.get("new")} == Texts{"1", ""});
    town.direct({"set gold 9"});
    restart_map(town);
    CHECK(town.get("gold") == "9");
}

TEST_CASE("A step that a player has overtaken can be skipped") {
    Town town{{"interact maya default quest q step 2", "place inn delete", "quest q start"}};
    town.type("/talk");
    CHECK(town.npc("undo") == error("quest q", "/npc undo skip"));
    town.direct({"undo skip"});
    CHECK(town.npc("undo") == ok("place inn"));
    CHECK(town.get("quest.q.step") == "2");
}

TEST_CASE("A merge neither rewinds the story nor takes spots away") {
    Town town{{"set gold 1", "set mood glad", "quest q step 1", "scene save event", "set gold 9",
               "unset mood", "quest q complete", "place inn spot bar at 1 1 0"}};
    CHECK(town.npc("scene merge event") == ok("keeps its own gold and q"));
    CHECK(Texts{town.get("gold"), town.get("mood"), town.get("quest.q.state")} ==
          Texts{"9", "glad", "completed"});
    CHECK(town.npc("place inn") == ok("spot bar"));
}

TEST_CASE("Undoing a jump of the clock brings back the variables that it ended") {
    const std::string name = GENERATE("sold_today", "sold_thisweek", "sold_thismonth");
    Town town{
        {"interact maya default set " + name + " 9", "set " + name + " 5", "time advance 40d"}};
    CHECK(town.get(name).empty());
    town.type("/talk");
    town.direct({"undo"});
    town.frame();
    CHECK(town.get(name) == "5");
    town.direct({"redo"});
    CHECK(town.get(name) == "9");
    town.direct({"undo", "undo"});
    CHECK(town.get(name).empty());
}

TEST_CASE("Undoing a spawn or a merge leaves the variables that were there under its number") {
    Town town;
    town.data.write("scenes/one.scene", "spawn id 2 at 0 0 0\n");
    town.direct({"set npc2.x 397", GENERATE("spawn", "scene merge one"), "undo"});
    CHECK(town.get("npc2.x") == "397");
    town.direct({"undo"});
    CHECK(town.get("npc2.x").empty());
}

} // namespace troupe::tests
