// Scripts and triggers through renaming, removing, merging and saving a part.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

const std::string holdup = R"(
    /npc spawn key greedo name Greedo group thugs at 100 0 0
    /npc spawn name Keyless at 0 100 0
    /npc place alley at 500 0 0
    /npc script bow add emote this wave
    /npc script deal add if "greedo.mood == sour" say greedo I am {var:greedo.mood}
    /npc script deal add goto 2 greedo
    /npc script deal add goto thugs at 200 0 0 yaw 0
    /npc script deal add play bow
    /npc on enter alley once do play deal
    /npc on near greedo 99 do add greedo.seen 1
    /npc on disable 2
    )";

} // namespace

TEST_CASE("Steps and triggers follow a renamed key") {
    const std::string scene = stage_after(holdup + "/npc edit greedo key han");
    CHECK_THAT(scene, !has("greedo"));
    CHECK_THAT(scene, has("if \"han.mood == sour\" say han \"I am {var:han.mood}\""));
    CHECK_THAT(scene, has("on near han 99 id 2 do add han.seen 1"));
    CHECK(stage_after(holdup + "/npc edit greedo key han\n/npc undo") == stage_after(holdup));
}

TEST_CASE("A list that already has a renamed NPC's new key has it once") {
    CHECK_THAT(stage_after(R"(/npc spawn key ann
                              /npc on hurt ann,bob do stop bob,ann
                              /npc edit ann key bob)"),
               has("on hurt bob id 1 do stop bob\n"));
}

TEST_CASE("Whoever takes away what a step names is told") {
    const auto [command, name, holder] = GENERATE(table<std::string, std::string, std::string>(
        {{"remove greedo", "'greedo'", "trigger 2"},
         {"remove 2", "'2'", "script deal"},
         {"edit greedo ungroup thugs", "'thugs'", "script deal"},
         {"place alley delete", "'alley'", "trigger 1"},
         {"script bow clear", "'bow'", "script deal"}}));
    CAPTURE(command);
    const Events events =
        play(holdup + "/npc " + command + "\n/npc scene save s\n/npc scene load s");
    CHECK(events.reply("/npc " + command) == warning(name, holder));
    CHECK(events.reply("/npc scene load s") == warning(name, holder, "Loaded"));
}

TEST_CASE("A merge adds no trigger twice, and its steps follow new numbers and a new place") {
    const Stub stub;
    stub.write_scene("h", stage_after(holdup));
    stub.play("/npc spawn id 2 at 0 900 0\n/npc on join do narrate Hi\n/npc scene merge h\n/npc "
              "scene save once\n@at 0 0 0 90\n/npc scene merge h here\n/npc scene save twice");
    CHECK_THAT(stub.read_scene("once"), has("goto 3 greedo"));
    CHECK_THAT(stub.read_scene("once"), has("on enter alley id 3 once"));
    CHECK_THAT(stub.read_scene("twice"), has("goto thugs at 0 100 0 yaw 90"));
    CHECK_THAT(stub.read_scene("twice"), !has("id 4 once"));
}

TEST_CASE("A merge that turns a scene turns the yaw of a turn too") {
    const Stub stub;
    stub.write_scene("h", "spawn key a at 0 0 0 yaw 30\nscript s add turn a 330.5\n");
    CHECK(
        stub.play("@at 0 0 0 120\n/npc scene merge h here\n/npc script s").reply("/npc script s") ==
        ok("1: turn a 60.5."));
}

TEST_CASE("A part takes the scripts and triggers of its NPCs along, and no memories") {
    const Stub stub;
    const Events events = stub.play(
        holdup + "/npc script bow add signal boom\n/npc on cue boom do narrate Boom\n/npc script "
                 "other add narrate Hi\n/npc on join do play other\n/npc set "
                 "zoe:x 1\n/npc scene save part only greedo");
    const std::string scene = stub.read_scene("part");
    for (const char* words :
         {"script deal", "script bow", "on enter alley", "on near", "on cue boom", "place alley"}) {
        CHECK_THAT(scene, has(words));
    }
    CHECK_THAT(scene, !has("other"));
    CHECK_THAT(scene, !has("zoe"));
    CHECK(events.reply("/npc scene save part only greedo") == warning("no NPC '2'"));
}

TEST_CASE("A rule that reads a player's variable can be painted over") {
    CHECK(last_reply("/npc spawn key a\n/npc place p\n/npc rule a add place p if \"al:x == "
                     "1\"\n/npc rule a paint days sat place p") == ok());
}

TEST_CASE("Only a scene that needs it says version 2") {
    const std::string start =
        "/npc spawn key a\n/npc place p\n/npc menu a add Hi say {player} set player.met 1\n";
    CHECK(stage_after(start).starts_with("version 1"));
    const std::string news =
        GENERATE("place p radius 99", "menu a add B page x say B", "menu a add B set player:x 1",
                 "rule a add place p if \"al:x == 1\"", "route 1 add do \"stop this\"",
                 "set al:x 1", "on join do stop a");
    CAPTURE(news);
    CHECK(stage_after(start + "/npc " + news).starts_with("version 2"));
}

} // namespace troupe::tests
