// Saving part of a stage, and adding a scene to one.
#include "tests/support/catch.hpp"
#include "tests/support/stages.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {

TEST_CASE("save only keeps those NPCs, with their routes") {
    const Stub stub;
    const Events events = stub.play(square + R"(
        /npc scene save expected
        /npc route 2 1
        /npc route 2 2
        /npc spawn key bob route 2
        /npc spawn key dog follow bob
        /npc scene save part only ANN
        /npc scene save stray only 1 dog
        /npc scene save typo only ann bbo)");
    CHECK(stub.read_scene("part") == stub.read_scene("expected"));
    CHECK(events.reply("/npc scene save stray only 1 dog") == warning("follows nobody"));
    CHECK(events.reply("/npc scene save typo only ann bbo") == error("'bbo'"));
    CHECK(!stub.has_scene("typo"));
    // The rest of the stage is still unsaved work.
    CHECK_THAT(stub.read_scene("recovery-stub"), has("key bob"));
    CHECK(stub.play("/npc scene load stray").reply() == ok("2 NPCs"));
}

TEST_CASE("merge renumbers what clashes, reports it, and leaves the rest walking") {
    const Stub stub;
    stub.write_scene("guest",
                     "route 1 1 at 0 100 0\nroute 1 2 at 0 400 0\n"
                     "spawn id 1 key bob at 0 0 0 route 1\nspawn id 2 key dog at 0 0 0 follow 1\n");
    const Events events =
        stub.play(square + "@wait 3000\n/npc scene merge guest\n/npc list\n@wait 3000");
    CHECK(events.reply("/npc scene merge guest") == ok("route 1 is now 2", "NPC 1 is now 3"));
    CHECK(events.reply("/npc list") ==
          ok("3 (bob): walking to waypoint 1 of route 2", "2 (dog): following NPC 3"));
    CHECK(events.of_npc(1).visits() == Numbers{1, 2, 3});
    CHECK(events.of_npc(1).of("spawn").size() == 1);
}

TEST_CASE("merge replaces what has the same key or name, so merging twice adds nothing") {
    const Stub stub;
    stub.write_scene("guest", "route 7 name wall\nroute 7 1 at 0 100 0\nroute 7 2 at 0 400 0\n"
                              "spawn id 9 key ann name New at 0 0 0 route wall\n");
    const Events events = stub.play(square + R"(
        /npc route 1 name wall
        /npc spawn key bob route 1 start 4
        /npc scene save before
        /npc scene merge guest
        /npc scene save once
        /npc scene merge guest
        /npc scene save twice
        @wait 5000
        /npc undo
        /npc undo
        /npc scene save undone)");
    CHECK(events.reply("/npc scene merge guest") ==
          ok("Replaced on the stage: route 1", "Replaced on the stage: NPC 1"));
    CHECK(events.reply("/npc scene save once") == ok("1 route and 2 NPCs"));
    CHECK_THAT(stub.read_scene("once"), has("id 1 key ann name \"New\""));
    CHECK(stub.read_scene("twice") == stub.read_scene("once"));
    CHECK(!events.of_npc(2).visits().empty());
    CHECK(stub.read_scene("undone") == stub.read_scene("before"));
}

TEST_CASE("merge is all or nothing") {
    const Stub stub;
    stub.write_scene("bad", "spawn at 0 0 0\nspawn oops\n");
    stub.write_scene("guest", "route 1 1 at 0 0 0\nspawn at 0 0 0\n");
    const auto refusal = [&](const std::string& scene, const Texts& flags) {
        const Events events =
            stub.play(square + "/npc scene merge " + scene + "\n/npc scene save after", flags);
        CHECK(stub.read_scene("after") == stage_after(square));
        return events.reply("/npc scene merge " + scene);
    };
    CHECK(refusal("bad", {}) == error("bad.scene:2", "Nothing was merged"));
    CHECK(refusal("guest", {"--max-bodies", "1"}) == error("bodies for 1"));
    CHECK(refusal("guest", {"--set", "max_routes=1"}) == error("max_routes"));
    CHECK(refusal("missing", {}) == error("no scene 'missing'"));
}

TEST_CASE("A file may name a leader or a route that it defines further down, but no ring") {
    const Stub stub;
    stub.write_scene("late", "spawn id 1 at 0 0 0 follow boss\nchatter boss add Hi\n"
                             "spawn id 2 key boss at 0 0 0 route wall\nroute wall add at 1 1 1\n"
                             "route wall add at 2 2 2\nroute 3 name wall\n");
    stub.write_scene("ring", "spawn id 1 at 0 0 0 follow 2\nspawn id 2 at 0 0 0 follow 1\n");
    CHECK(stub.play("/npc scene load late\n/npc list").reply("/npc list") ==
          ok("following NPC 2", "of route 3"));
    CHECK(stub.play("/npc scene load ring").reply() == error("ring.scene:", "ring of followers"));
}

TEST_CASE("Merging one scene again and again leaves no route behind") {
    const std::string once = square + "/npc scene save event\n/npc scene merge event\n";
    CHECK(stage_after(once + "/npc scene merge event") == stage_after(square));
}

} // namespace troupe::tests
