// What follows an NPC to a new key.
#include "tests/support/catch.hpp"
#include "tests/support/habit_town.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

/// All the ways of naming the variables of `key`, and some that only look like it.
std::string story_about(const std::string& key) {
    std::string script = R"x(
        /npc spawn key other name O
        /npc place inn
        /npc set @.gold 5
        /npc set aa.gold 6
        /npc set note a.gold
        /npc rule other add if "mood != 'Éa.gold' and (@.location == inn or not @.gold>1)" place inn
        /npc interact other add if "@.gold < aa.gold" say "a.gold" set @.seen 1 set aa.seen 1
        /npc menu other add Pay if "@.gold >= 5" set @.routinemode rich
        /npc interact other default set @.gold 0 quest a start
    )x";
    for (auto at = script.find('@'); at != std::string::npos; at = script.find('@')) {
        script.replace(at, 1, key);
    }
    return script;
}

} // namespace

TEST_CASE("variables, conditions and actions follow a new key, as one undo step") {
    const bool had_key = GENERATE(true, false);
    const std::string before =
        had_key ? "/npc spawn key a" + story_about("a") : "/npc spawn" + story_about("npc1");
    const std::string rename = "/npc edit 1 key baker\n";
    const std::string after = stage_after("/npc spawn key baker" + story_about("baker"));
    CHECK(last_reply(before + rename) ==
          ok("baker.gold", "the routine of NPC 2", "the talk of NPC 2"));
    CHECK(stage_after(before + rename) == after);
    CHECK(stage_after(before + rename + "/npc undo") == stage_after(before));
    CHECK(stage_after(before + rename + "/npc undo\n/npc redo") == after);
}

TEST_CASE("a rule goes on watching an NPC whose key has changed") {
    Town town{{"spawn key tom at 0 0 0", "rule tom add if \"MAYA.mood == sad\" place inn"}};
    town.direct({"edit maya key mia", "set mia.mood sad"});
    CHECK(town.get("tom.destination") == "inn");
}

TEST_CASE("a new key names the values that it replaces, and leaves quests alone") {
    Town town{{"edit maya key quest", "set quest.gold 5", "set mia.gold 7",
               "rule quest add if \"quest.flour.state == active\" place inn"}};
    CHECK(town.npc("edit quest key mia") == warning("replace mia.gold = 7"));
    CHECK(town.get("mia.gold") == "5");
    CHECK(town.npc("rule mia") == ok("quest.flour.state"));
}

TEST_CASE("a key is refused if a variable or a condition could not be loaded with it") {
    Town town{{"set maya.gold 5"}};
    CHECK(town.npc("edit maya key " + std::string(252, 'm')) == error("'maya.gold'"));
    std::string condition = "maya.x == 1";
    for (int more = 0; more < 20; ++more) {
        condition += " or maya.x == 1";
    }
    town.direct({"rule maya add if \"" + condition + "\" place inn"});
    CHECK(town.npc("edit maya key " + std::string(100, 'm')) == error("The condition"));
    CHECK(town.get("maya.gold") == "5");
}

TEST_CASE("a new key names the habits that still have the old one") {
    HabitTown town;
    town.plan_with("AI:setVar('seen', Actor('Maya') ~= nil)");
    CHECK(town.npc("edit maya key mia") == warning("old key maya", "test/AI/test.lua"));
}

TEST_CASE("the variables of an NPC without a key follow the number that a merge gives it") {
    const Stub stub;
    stub.write_scene("guest", R"(spawn id 1 at 0 0 0
                                 set npc1.gold 5
                                 interact 1 add if "npc1.gold > 1" set npc1.gold 0)");
    const Events events = stub.play(R"(/npc spawn
                                       /npc scene merge guest
                                       /npc get
                                       /npc interact 2)");
    CHECK_THAT(events.reply("/npc get").text, has("npc2.gold = 5") && !has("npc1"));
    CHECK(events.reply("/npc interact 2") == ok("if \"npc2.gold > 1\" set npc2.gold 0"));
}

} // namespace troupe::tests
