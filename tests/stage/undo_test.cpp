// Undo and redo.
#include "tests/support/catch.hpp"
#include "tests/support/stages.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {

TEST_CASE("undo takes back each kind of change, says which, and redo makes it again") {
    const std::string before = square + "/npc spawn follow ann\n/npc scene save other only ann\n";
    const std::string command =
        GENERATE("route 1 2 dwell 5s", "route 1 add", "route 1 insert 1", "route 1 delete 2",
                 "route 1 clear", "route 1 tweak 1 exit", "route 1 name wall", "route 1 stuck skip",
                 "remove ann", "remove all", "spawn", "edit ann name Bo wander 50",
                 "chatter ann add Hi", "scene load other");
    CAPTURE(command);
    const Stub stub;
    const Events events = stub.play(
        before + "/npc scene save a\n/npc " + command +
        "\n/npc scene save b\n/npc undo\n/npc scene save c\n/npc redo\n/npc scene save d");
    CHECK(events.reply("/npc undo") == ok("Undid /npc " + command));
    CHECK(stub.read_scene("b") != stub.read_scene("a"));
    CHECK(stub.read_scene("c") == stub.read_scene("a"));
    CHECK(stub.read_scene("d") == stub.read_scene("b"));
}

TEST_CASE("undo reaches back 50 changes") {
    std::string script = "/npc spawn\n";
    for (int yaw = 1; yaw <= 51; ++yaw) {
        script += "/npc edit 1 yaw " + std::to_string(yaw) + '\n';
    }
    for (int step = 0; step < 50; ++step) {
        script += "/npc undo\n";
    }
    CHECK_THAT(stage_after(script), has("yaw 1\n"));
    CHECK(last_reply(script + "/npc undo") == error("nothing to undo"));
}

TEST_CASE("Each admin undoes only their own changes") {
    const std::string both = "/npc spawn key mine\n@as bob admin\n/npc spawn key bobs\n@as admin\n";
    const Reply list = last_reply(both + "/npc undo\n/npc list");
    CHECK(list == ok("bobs"));
    CHECK(list.lines.size() == 1);
    CHECK(last_reply(both + "@as eve admin\n/npc undo") == error("nothing to undo"));
}

TEST_CASE("undo is refused when someone has changed the same thing since") {
    const std::string edited =
        square + "/npc edit ann name Mine\n@as bob admin\n/npc edit ann name Bobs\n@as admin\n";
    CHECK(last_reply(edited + "/npc undo") == error("bob has changed NPC 1"));
    CHECK(stage_after(edited + "/npc undo") == stage_after(edited));
    CHECK(last_reply(edited + "@as bob\n/npc undo\n@as admin\n/npc undo") == ok("name Mine"));
}

TEST_CASE("undo is refused when it would leave a stage that cannot be played") {
    const std::string route = "/npc route 1 1\n/npc route 1 2\n";
    CHECK(last_reply(route + "@as bob admin\n/npc spawn route 1\n@as admin\n/npc undo") ==
          error("needs at least 2"));
    CHECK(last_reply("/npc spawn\n@as bob admin\n/npc spawn follow 1\n@as admin\n/npc undo") ==
          error("follow NPC 1"));
    CHECK(last_reply("/npc spawn id 5 key a\n/npc remove a\n@as bob admin\n/npc spawn key a\n@as "
                     "admin\n/npc undo") == error("key 'a'"));
}

TEST_CASE("NPCs that an undo does not touch walk on") {
    const std::string other = "/npc spawn key other\n";
    const Events undone =
        play(square + other + "@wait 3000\n/npc remove other\n/npc undo\n@wait 3000\n@bodies");
    CHECK(undone.body(1).position == play(square + "@wait 6000\n@bodies").body(1).position);
    CHECK(undone.of("spawn").npcs() == Numbers{1, 2, 2});
}

TEST_CASE("A walker keeps its destination when a deletion behind it is undone") {
    CHECK(play(square + "/npc route 1 delete 2\n@wait 5500\n/npc undo\n@wait 6000")
              .since("/npc undo")
              .visits(3) == Numbers{4, 1, 2});
}

TEST_CASE("A new change ends redo, and what is not saved is no step") {
    CHECK(last_reply("/npc spawn\n/npc undo\n/npc route 1 1\n/npc redo") ==
          error("nothing to redo"));
    CHECK(
        last_reply(square +
                   "/npc pause all\n/npc say ann Hi\n/npc restart\n/npc edit 7 yaw 1\n/npc undo") ==
        ok("Undid /npc spawn"));
    CHECK(last_reply(square + "@map other\n/npc undo") == error("nothing to undo"));
}

} // namespace troupe::tests
