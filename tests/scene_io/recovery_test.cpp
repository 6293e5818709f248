// Unsaved work is written as a recovery scene.
#include "tests/support/catch.hpp"
#include "tests/support/fake_host.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

/// The list of NPCs after loading the scene of that name.
std::string cast_of(const Stub& stub, const std::string& name) {
    return stub.play("/npc scene load " + name + "\n/npc list").reply("/npc list").text;
}

bool some_scene_has(const Stub& stub, std::string_view text) {
    for (const auto& entry : std::filesystem::directory_iterator{stub.data().path() / "scenes"}) {
        if (entry.path().extension() == ".scene" &&
            read_file(entry.path()).find(text) != std::string::npos) {
            return true;
        }
    }
    return false;
}

} // namespace

TEST_CASE("Unsaved work is kept at a map change, a shutdown and a load") {
    const std::string end = GENERATE("@map other", "", "/npc scene load empty");
    INFO(end);
    const Stub stub;
    stub.write_scene("empty", "version 1\n");
    stub.play("/npc spawn name Ann\n/npc route 1 1\n" + end);
    CHECK(stub.read_scene("recovery-stub") == stage_after("/npc spawn name Ann\n/npc route 1 1"));
}

TEST_CASE("A recovery is loaded only on request") {
    const Events events = play(R"(
        /npc spawn name Ann
        @map stub
        @wait 1000
        @bodies
        /npc scene load recovery-stub
        @bodies)");
    CHECK(events.during("@bodies", 0).empty());
    CHECK(events.during("@bodies", 1).npcs() == Numbers{1});
}

TEST_CASE("A recovery is read before a newer one is written, and both are kept") {
    const Stub stub;
    stub.play("/npc spawn name Yesterday");
    const Events events =
        stub.play("/npc spawn name Today\n/npc scene load recovery-stub\n/npc list");
    CHECK(events.reply("/npc list") == ok("Yesterday"));
    CHECK_THAT(stub.read_scene("recovery-stub"), has("Today"));
    CHECK_THAT(cast_of(stub, "recovery-stub--2"), has("Yesterday"));
}

TEST_CASE("Work that a load replaced outlives the next recovery of the same visit") {
    const Stub stub;
    stub.write_scene("empty", "version 1\n");
    stub.play("/npc spawn name Before\n/npc scene load empty\n/npc spawn name After");
    CHECK_THAT(stub.read_scene("recovery-stub"), has("After"));
    CHECK_THAT(cast_of(stub, "recovery-stub--replaced"), has("Before"));
}

TEST_CASE("Loading this visit's recovery does not destroy it") {
    const Stub stub;
    stub.play(R"(/npc spawn key precious
                 /npc spawn
                 @wait 61000
                 /npc remove precious
                 /npc scene load recovery-stub
                 @wait 70000
                 @map other)");
    CHECK(some_scene_has(stub, "precious"));
}

TEST_CASE("Work that a load replaced outlasts further loads") {
    const Stub stub;
    stub.write_scene("base", "spawn at 0 0 0\n");
    stub.play(R"(/npc spawn key precious
                 /npc scene load base
                 /npc edit 1 yaw 5
                 /npc scene load base
                 /npc edit 1 yaw 6
                 /npc scene load base)");
    CHECK(some_scene_has(stub, "precious"));
    CHECK(some_scene_has(stub, "yaw 5"));
    CHECK(some_scene_has(stub, "yaw 6"));
}

TEST_CASE("A load that would lose work has to be typed twice") {
    const Stub stub;
    stub.write_scene("base", "spawn key plain at 0 0 0\n");
    std::filesystem::create_directories(stub.data().path() / "scenes/recovery-stub.scene/x");
    const Events events = stub.play(R"(/npc spawn key precious
                                       /npc scene load base
                                       /npc list
                                       /npc scene load base
                                       /npc list)");
    CHECK(events.reply("/npc scene load base") == error("unsaved work", "again"));
    CHECK(events.reply("/npc list") == ok("precious"));
    CHECK(events.reply("/npc scene load base", 1) == warning("Loaded"));
    CHECK(events.reply("/npc list", 1) == ok("plain"));
}

TEST_CASE("A map's name is made fit for a recovery's name") {
    const Stub stub;
    const std::string long_map(100, 'm');
    stub.play("@map mp/ffa.3\n/npc spawn name Ann\n@map " + long_map + "\n/npc spawn");
    CHECK_THAT(stub.read_scene("recovery-mp_ffa_3"), has("Ann"));
    CHECK(stub.play("@map mp/ffa.3\n/npc scene load recovery-mp_ffa_3")
              .reply("/npc scene load recovery-mp_ffa_3") == ok());

    const std::string file = ("recovery-" + long_map).substr(0, 64);
    CHECK(stub.play("@map " + long_map + "\n/npc scene load " + file).reply() ==
          ok("recovery-mmm"));
}

TEST_CASE("Only an admin's change makes a stage unsaved") {
    const Stub stub;
    stub.write_scene("gate", "route 1 1 at 100 0 0\nroute 1 2 at 200 0 0 remove\n"
                             "spawn at 0 0 0 name Ann route 1\n");
    const Events events = stub.play(R"(
        /npc scene load gate
        /npc say 1 Hello
        /npc emote 1 sit
        /npc restart
        /npc list
        /npc remove 5
        @kill 1
        @wait 70000
        @map other
        /npc spawn
        /npc scene save saved
        @wait 70000
        @map third
        /npc spawn
        /npc remove all)");
    CHECK(events.visits() == Numbers{1, 2});
    CHECK(stub.data().list("scenes") == Texts{"gate.scene", "saved.scene"});
}

TEST_CASE("The last ten visits' recoveries are kept for each map, and listed with their times") {
    const Stub stub;
    std::string script = "@map other\n/npc spawn\n";
    for (int visit = 1; visit <= 12; ++visit) {
        script += "@map stub\n/npc spawn name Visit" + std::to_string(visit) + "th\n";
    }
    stub.play(script + "@wait 61000\n/npc spawn name Later\n");

    CHECK_THAT(stub.read_scene("recovery-stub"), has("Visit12th") && has("Later"));
    for (int age = 2; age <= 10; ++age) {
        CHECK_THAT(cast_of(stub, "recovery-stub--" + std::to_string(age)),
                   has("Visit" + std::to_string(13 - age) + "th"));
    }
    CHECK_THAT(cast_of(stub, "recovery-stub--12"), has("no NPCs"));
    CHECK(stub.has_scene("recovery-other"));

    const Reply list = stub.play("/npc scene list").reply("/npc scene list");
    CHECK(list == ok("recovery-stub--10", "recovery-other"));
    CHECK_THAT(list.lines.back(), Catch::Matchers::Matches(".*recovery-.*[0-9]{2}:[0-9]{2}.*"));
}

TEST_CASE("Visits that change only the clock push out no other work") {
    const std::string trifle = GENERATE("time set ", "time speed ", "time day ");
    const Stub stub;
    std::string script = "/npc spawn name Precious\n";
    for (int visit = 1; visit <= 14; ++visit) {
        script += "@map stub\n/npc " + trifle + std::to_string(visit) + '\n';
    }
    stub.play(script);
    CHECK_THAT(stub.play("@wait 50").reply().text, has("recovery-stub--12"));
    CHECK_THAT(cast_of(stub, "recovery-stub--12"), has("Precious"));
}

TEST_CASE("Work that is removed by mistake outlives the visit") {
    const Stub stub;
    stub.play(R"(/npc spawn name Precious
                 /npc spawn name Treasured
                 /npc spawn name Dear
                 @wait 31000
                 /npc remove all
                 @wait 31000
                 /npc spawn name Later
                 /npc spawn name Later
                 /npc spawn name Later)");
    CHECK_THAT(cast_of(stub, "recovery-stub--replaced"), has("Precious"));
}

TEST_CASE("What players do on an unsaved stage is in its recovery") {
    const Stub stub;
    stub.play(R"(/npc spawn key a
                 /npc interact a default quest q step 2
                 @wait 31000
                 @use a)");
    CHECK_THAT(stub.read_scene("recovery-stub"), has("\nquest q step 2"));
}

TEST_CASE("The first admin hears of unsaved work, until it has been saved") {
    const Stub stub;
    stub.play("/npc spawn name Ann");
    const Reply told = stub.play("@wait 500").reply();
    CHECK(told == ok("unsaved work", "/npc scene load recovery-stub"));
    CHECK(told.lines.size() == 1);

    stub.play("/npc scene load recovery-stub\n/npc scene save gate");
    CHECK(stub.play("@wait 500").of("reply").empty());
}

TEST_CASE("The word of unsaved work waits for an admin") {
    FakeHost host;
    host.direct({"spawn"});
    host.admin().permissions = 0;
    host.frame();
    host.plugin().begin_map(host.instance(), "fake", host.time);
    CHECK(host.run(500).of("reply").empty());
    host.join("bob", TROUPE_PERMISSION_NPC);
    CHECK(host.frame().to("bob").reply() == ok("unsaved work"));
    host.join("eve", TROUPE_PERMISSION_NPC);
    CHECK(host.frame().of("reply").empty());
}

TEST_CASE("The numbered recoveries of Troupe 1.0.0 keep their names") {
    const Stub stub;
    stub.write_scene("recovery-stub", "spawn name Newest at 0 0 0\n");
    stub.write_scene("recovery-stub--2", "spawn name Older at 0 0 0\n");
    stub.write_scene("recovery-stub--replaced", "spawn name Replaced at 0 0 0\n");
    stub.write_scene("recovery-stub--replaced--2", "spawn name Oldest at 0 0 0\n");
    CHECK_THAT(cast_of(stub, "recovery-stub"), has("Newest"));
    CHECK_THAT(cast_of(stub, "recovery-stub--2"), has("Older"));
    CHECK_THAT(cast_of(stub, "recovery-stub--replaced"), has("Replaced"));
    CHECK_THAT(cast_of(stub, "Recovery-Stub--Replaced--2.scene"), has("Oldest"));
    stub.play("/npc spawn name Today");
    CHECK_THAT(cast_of(stub, "recovery-stub--3"), has("Older"));
}

TEST_CASE("Variables are real work too, and the oldest recovery outlives being brought back") {
    const Stub stub;
    std::string script = "/npc set price 10\n";
    for (int visit = 1; visit <= 10; ++visit) {
        script += "@map stub\n/npc spawn id " + std::to_string(visit) + '\n';
    }
    stub.play(script + "@map stub\n/npc spawn id 99\n/npc scene load recovery-stub--11");
    CHECK(stub.play("/npc scene load recovery-stub\n/npc list").reply("/npc list") == ok("NPC 99"));
    CHECK(stub.play("/npc scene load recovery-stub--1\n/npc get price").reply("/npc get price") ==
          ok("= 10"));
}

TEST_CASE("Saving other work does not end the word of unsaved work") {
    const Stub stub;
    stub.play("/npc spawn key precious");
    stub.play("/npc spawn key z\n@wait 31000\n/npc scene save other");
    CHECK(stub.play("@wait 50").reply() == ok("recovery-stub--2"));
}

TEST_CASE("A numbered recovery of Troupe 1.0.0 that is automatic stays so") {
    const Stub stub;
    stub.write_scene("recovery-stub", "spawn name Newest at 0 0 0\n");
    stub.write_scene("recovery-stub--2", "spawn name Older at 0 0 0\n");
    stub.data().write("auto/stub.txt", "recovery-stub--2\n");
    CHECK(stub.play("/npc list").reply("/npc list") == ok("Older"));
}

} // namespace troupe::tests
