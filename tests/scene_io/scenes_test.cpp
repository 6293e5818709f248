// The scene commands: save, load, check, list and auto.
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

const std::string gate = R"(
    /npc route 1 1 at 300 0 0 yaw 90 dwell 1s emote sit say "All clear." exit
    /npc route 1 2 at 600 0 0 yaw 45 dwell 2s emote wave say Bye exit remove
    /npc route 1 pingpong
    /npc spawn id 4 key guard name "Gate Guard" at 0 0 0 route 1
    )";

} // namespace

TEST_CASE("A saved scene is the commands that rebuild the stage, without /npc") {
    const Stub stub;
    CHECK(stub.play(gate + "/npc scene save gate").reply("/npc scene save gate") == ok("gate"));
    const std::string scene = stub.read_scene("gate");
    CHECK_THAT(scene, has("version 1\n") && has("\nmap stub\n") && has("\nroute 1 1 at 300 0 0 ") &&
                          has("\nspawn id 4 ") && !has("\n/npc"));
}

TEST_CASE("A scene is recorded, saved, and plays the same after a map change") {
    const Events events = play(gate + R"(
        /npc scene save gate
        @wait 9000
        @map other
        @map stub
        /npc scene load gate
        @wait 9000)");
    const Events first = events.during("@wait 9000", 0);
    const Events again = events.during("@wait 9000", 1);
    CHECK(events.reply("/npc scene load gate") == ok("gate"));
    CHECK(again.of("speech").texts() == Texts{"All clear.", "Bye"});
    CHECK(again.types() == first.types());
    CHECK(again.last().time - first.last().time == 9000);
}

TEST_CASE("Save, load, save gives the same bytes, with all waypoint options") {
    const Stub stub;
    stub.play(gate + "/npc scene save first\n/npc scene load first\n/npc scene save second");
    CHECK(stub.read_scene("second") == stub.read_scene("first"));
    CHECK_THAT(stub.read_scene("second"), has("yaw 45") && has("dwell 2") && has("emote wave") &&
                                              has("Bye") && has("exit") && has("remove"));
}

TEST_CASE("NPCs are saved at their marks, wherever they have walked") {
    CHECK(stage_after(gate + "@wait 4000") == stage_after(gate));
}

TEST_CASE("A load replaces the whole stage, and three loads make no doubles") {
    const Stub stub;
    const Events events = stub.play(gate + R"(
        /npc scene save gate
        /npc spawn id 8
        /npc route 2 1
        /npc route 1 3
        /npc scene load gate
        /npc scene load gate
        @wait 1000
        /npc scene load gate
        @bodies
        /npc scene save after)");
    CHECK(events.of("body").npcs() == Numbers{4});
    CHECK(events.body(4).position == Point{0, 0, 0});
    CHECK(events.during("/npc scene load gate").of("despawn").size() == 2);
    CHECK(stub.read_scene("after") == stub.read_scene("gate"));
}

TEST_CASE("A hand edit applies, and loading leaves the file alone") {
    const Stub stub;
    stub.play(gate + "/npc scene save gate");
    const std::string edited = stub.read_scene("gate") + "# Mine\r\nEDIT guard name Captain";
    stub.write_scene("gate", edited);
    const Events events = stub.play(gate + "/npc scene load gate\n@wait 70000\n@map other");
    CHECK(events.of("speech").first().name == "Captain");
    CHECK(stub.read_scene("gate") == edited);
}

TEST_CASE("check reports what load would, and changes nothing") {
    const Stub stub;
    stub.write_scene("good", "spawn at 0 0 0\n");
    stub.write_scene("foreign", "map oa_dm1\nspawn at 0 0 0\n");
    stub.write_scene("bad", "spawn at 0 0 0 bogus\n");
    const std::string checks = "/npc scene check good\n/npc scene check foreign\n"
                               "/npc scene check bad\n/npc scene save after";
    const Events events = stub.play(gate + checks).since("/npc scene check good");
    CHECK(events.reply("/npc scene check good") == ok());
    CHECK(events.reply("/npc scene check foreign") == warning("oa_dm1"));
    CHECK(events.reply("/npc scene check bad") == error("bad.scene:1", "bogus"));
    CHECK(events.of("spawn").empty());
    CHECK(stub.read_scene("after") == stage_after(gate));
    CHECK(stub.data().list("scenes") ==
          Texts{"after.scene", "bad.scene", "foreign.scene", "good.scene"});
}

TEST_CASE("list gives the names with their maps") {
    const Stub stub;
    CHECK(stub.play("/npc scene list").reply() == ok());
    stub.write_scene("market", "version 1\nmap oa_dm1\n");
    stub.data().write("scenes/notes.txt", "map none\n");
    const Reply list = stub.play("/npc scene save gate\n/npc scene save gate\n/npc scene list")
                           .reply("/npc scene list");
    REQUIRE(list.lines.size() >= 2);
    CHECK_THAT(list.lines.end()[-2], has("gate") && has("stub"));
    CHECK_THAT(list.lines.back(), has("market") && has("oa_dm1"));
    CHECK_THAT(list.text, !has("notes") && !has("bak"));
}

TEST_CASE("A scene's name may be in any case, with or without .scene") {
    const Stub stub;
    const Events events = stub.play(R"(
        /npc scene save 2nd_Gate-b.scene
        /npc scene load 2ND_GATE-B
        /npc scene save 2nd_gate-B
        /npc scene check 2nd_gate-b.SCENE)");
    CHECK(events.reply() == ok());
    CHECK(stub.data().list("scenes").size() == 2);
    CHECK(last_reply("/npc scene save " + std::string(64, 'x')) == ok());
}

TEST_CASE("Other names are refused, and nothing is written") {
    const std::string name = GENERATE(std::string(65, 'x'), "../up", "a/b", "\"two words\"", "\"\"",
                                      ".scene", "gate.txt", "café", "a\\b");
    INFO(name);
    const Stub stub;
    CHECK(stub.play("/npc scene save " + name + "\n/npc scene load " + name).reply() == error());
    CHECK(stub.data().list(".").empty());
}

TEST_CASE("Loading a scene that does not exist names it and changes nothing") {
    CHECK(last_reply("/npc scene load missing") == error("missing"));
    CHECK(stage_after(gate + "/npc scene load missing") == stage_after(gate));
}

TEST_CASE("The version that a save replaces stays as .bak") {
    const Stub stub;
    stub.play("/npc spawn name First\n/npc scene save gate");
    const std::string first = stub.read_scene("gate");
    CHECK(stub.data().list("scenes") == Texts{"gate.scene"});
    stub.play("/npc spawn name Second\n/npc scene save gate");
    CHECK(stub.data().list("scenes") == Texts{"gate.scene", "gate.scene.bak"});
    CHECK(stub.data().read("scenes/gate.scene.bak") == first);
    CHECK_THAT(stub.read_scene("gate"), has("Second"));
}

TEST_CASE("An automatic scene loads whenever its map starts, until it is turned off") {
    const Stub stub;
    CHECK(stub.play(gate + "/npc scene save gate\n@map stub\n@bodies").of("body").empty());
    CHECK(stub.play("/npc scene auto missing").reply() == error("missing"));
    CHECK(stub.play("/npc scene auto gate").reply() == ok("gate"));

    const Events events = stub.play("@bodies\n@map other\n@bodies\n@map stub\n@wait 2500");
    CHECK(events.of("body").npcs() == Numbers{4});
    CHECK(events.during("@bodies", 1).empty());
    CHECK(events.visits() == Numbers{1});

    CHECK(stub.play("/npc scene auto none").reply("/npc scene auto none") == ok());
    CHECK(stub.play("@bodies").of("body").empty());
}

TEST_CASE("Each map has its own automatic scene") {
    const Stub stub;
    stub.write_scene("first", "spawn id 1 at 0 0 0\n");
    stub.write_scene("second", "spawn id 2 at 0 0 0\n");
    stub.play("/npc scene auto first\n@map mp/ffa3\n/npc scene auto second");
    CHECK(stub.play("@bodies\n@map mp/ffa3\n@bodies\n@map mp_ffa3\n@bodies").of("body").npcs() ==
          Numbers{1, 2});
}

TEST_CASE("A version 1 scene with every option loads whole") {
    const Stub stub;
    stub.write_scene("old", read_file(source_folder() / "tests/scenes/version-1.scene"));
    const Events events = stub.play("/npc scene load old\n/npc scene save new\n@wait 9000");
    CHECK(events.reply("/npc scene load old") == ok());
    CHECK(events.of("speech").texts() == Texts{R"(Say "when", C:\ {} 100%)", "Halt"});

    const std::string expected = stage_after(R"(
        /npc route 1 1 at 300 0 24 yaw 90 dwell 3000 emote sit say "Placeholder text" exit
        /npc route 1 2 at 600.25 -0.125 24 dwell 1500 emote salute say Halt
        /npc route 1 3 at 600 300 24 dwell 120000 remove
        /npc route 1 pingpong
        /npc route 2 1 at -300 0 0
        /npc route 2 2 at -600 0 0
        /npc route 2 once
        /npc route 10 1 at 0 300 0
        /npc route 10 2 at 0 600 0
        /npc spawn id 4 key guard name "Gate Guard" model sarge/red speed run at 0 -64 24 route 1
        /npc spawn id 9 key cook name ^3Zoë speed 87.5 at 10 20 0 yaw 180 pose craft
        /npc spawn id 12 at 0 0 0 route 2
        /npc spawn id 13 key extra at 1 1 0)");
    // Chat has no way to put a quote inside a text.
    const std::string escaped = R"(Say \"when\", C:\\ {} 100%)";
    std::string saved = stub.read_scene("new");
    REQUIRE_THAT(saved, has(escaped));
    CHECK(saved.replace(saved.find(escaped), escaped.size(), "Placeholder text") == expected);
}

TEST_CASE("Scenes that a release saved load, and are saved again as they were") {
    const std::string name = GENERATE("version-1-directing", "version-2", "version-2-scripts");
    const std::string text = read_file(source_folder() / "tests/scenes" / (name + ".scene"));
    const Stub stub;
    stub.write_scene("old", text);
    CHECK(stub.play("/npc scene load old\n/npc scene save new").reply() == ok());
    CHECK(stub.read_scene("new") == text.substr(text.find("\nversion") + 1));
}

TEST_CASE("A story of version 2 goes on whole") {
    const Stub stub;
    stub.write_scene("old", read_file(source_folder() / "tests/scenes/version-2-scripts.scene"));
    stub.play("/npc scene auto old");
    stub.data().write("story/stub.old.txt",
                      read_file(source_folder() / "tests/scenes/version-2.story"));
    const Events events = stub.play(
        "/npc memory zoë\n/npc get \"big al:met\"\n/npc get a17:debt\n/npc on\n/npc time");
    CHECK(events.reply("/npc memory zoë") == ok("Trigger 1 has fired", "job = parcel"));
    CHECK(events.reply("/npc get \"big al:met\"") == ok("met = ."));
    CHECK(events.reply("/npc get a17:debt") == ok("= 12"));
    CHECK(events.reply("/npc on") == ok("Thunder. (fired 0 times)"));
    CHECK(events.reply("/npc time") == ok("21:15"));
}

TEST_CASE("A scene with a group or a formation says version 2, and its story does not") {
    CHECK(stage_after("/npc spawn group squad").starts_with("version 2\n"));
    CHECK(stage_after("/npc spawn formation line").starts_with("version 2\n"));
    CHECK(stage_after("/npc spawn count 2 group g formation line\n"
                      "/npc edit g ungroup g formation fan")
              .starts_with("version 1\n"));
    const Stub stub;
    stub.play("/npc spawn group g\n/npc spawn\n/npc scene save part only 2\n/npc scene save s\n"
              "/npc scene auto s\n@map stub\n/npc set gold 1\n@map stub");
    CHECK(stub.read_scene("part").starts_with("version 1\n"));
    CHECK(read_file(stub.data().path() / "story/stub.s.txt").starts_with("version 1\n"));
}

TEST_CASE("clearing empties the stage, keeps unsaved work, and can be undone") {
    const std::string work = R"(/npc route 1 1
                                /npc route 1 2 at 100 0 0
                                /npc place inn
                                /npc spawn key guard name Guard route 1
                                /npc script hail add say guard Hello
                                /npc on enter inn do play hail
                                /npc set gold 5
                                )";
    CHECK(last_reply(work + "/npc scene clear") ==
          ok("1 script, 1 trigger, 1 place, 1 route and 1 NPC", "kept as recovery-"));
    CHECK(stage_after(work + "/npc scene clear") == stage_after(""));
    CHECK(stage_after(work + "/npc scene clear\n/npc undo") == stage_after(work));
}

TEST_CASE("clearing leaves an automatic scene and its story for the next visit") {
    const Stub stub;
    stub.play(R"(/npc spawn key guard
                 /npc scene save gate
                 /npc scene auto gate
                 /npc set gold 5
                 /npc scene clear
                 /npc set gold 6
                 @wait 70000)");
    const Events next = stub.play("/npc get gold");
    CHECK(next.of("spawn").size() == 1);
    CHECK(next.reply("/npc get gold") == ok("gold = 5"));
}

TEST_CASE("a cleared stage has no title, until it is saved") {
    const std::string talk = R"(/npc spawn key old
                                /npc scene save old
                                /npc scene clear
                                /npc spawn key guard name Guard at 30 0 0
                                /npc interact guard default set met 1
                                /talk
                                )";
    CHECK_THAT(last_reply(talk + "/npc scene load old").text, !has("The story of"));
    CHECK(last_reply(talk + R"(/npc unset met
                                        /npc scene save next
                                        /npc scene load old
                                        /npc undo
                                        /talk
                                        @map stub
                                        /npc scene stories next)") == ok("Story "));
}

TEST_CASE("a recovery that was loaded and cleared is still unsaved after another save") {
    const Stub stub;
    stub.play("/npc spawn key guard");
    stub.play(R"(/npc scene load recovery-stub
                 /npc scene clear
                 /npc spawn key other
                 /npc scene save other)");
    CHECK(stub.play("/npc list").reply() == ok("unsaved work from an earlier visit"));
}

} // namespace troupe::tests
