// Slips that people make in scene files and in chat.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

Events load_mine(std::string_view text, const std::string& then = "") {
    const Stub stub;
    stub.write_scene("mine", text);
    return stub.play("/npc scene load mine\n" + then);
}

} // namespace

TEST_CASE("a curly quote closes a straight one that is otherwise open") {
    CHECK(
        load_mine("route 1 1 at 0 0 0 say \"Hello” dwell 3000", "/npc route").reply("/npc route") ==
        ok("dwell 3000 say Hello"));
    CHECK(load_mine("route 1 1 at 0 0 0 say \"a “b” c\"", "/npc route").reply("/npc route") ==
          ok("say \"a “b” c\""));
}

TEST_CASE("a point that may mark thousands is not read as milliseconds") {
    CHECK(load_mine("route 1 1 at 0 0 0 dwell 3.000").reply() == error("mine.scene:1", "3.000"));
}

TEST_CASE("a spawn without an id leaves the numbers that later lines ask for") {
    const Events events = load_mine(
        "spawn key new at 0 0 0\nedit new name N\nspawn id 1 key old at 0 0 0", "/npc list");
    CHECK(events.reply("/npc list") == ok("NPC 1 (old)", "NPC 2 (new, \"N\")"));
}

TEST_CASE("an empty file loads with a warning") {
    CHECK(load_mine("").reply() == warning("no commands"));
}

TEST_CASE("a login without its space stays out of chat, and talk about NPCs stays in") {
    const Events events = play("/npclogin director pw\nnpc begin the fight");
    CHECK(events.of("chat").texts() == Texts{"npc begin the fight"});
}

TEST_CASE("a dwell that is cut short still ends its emote") {
    const std::string command =
        GENERATE("/npc edit 1 route none", "/npc edit 1 route 1", "/npc route 1 clear");
    const Events events = play(R"(/npc route 1 1 at 0 0 0 dwell 5s emote sit exit
                                  /npc route 1 2 at 300 0 0
                                  /npc spawn at 0 0 0 route 1
                                  @wait 1000
                                  )" +
                               command);
    CHECK(events.during(command).emotes() == Texts{"sit exit"});
}

TEST_CASE("a pose or a yaw takes effect even when it is the stored one") {
    const Events events = play(R"(/npc route 1 1 at 0 0 0
                                  /npc route 1 2 at 300 0 0
                                  /npc spawn pose sit
                                  /npc spawn at 0 0 0 yaw 180 route 1
                                  @wait 1000
                                  /npc emote 1 none
                                  /npc edit 1 pose sit
                                  /npc edit 2 route none yaw 180
                                  @bodies)");
    CHECK(events.body(1).emote == "sit");
    CHECK(events.body(2).yaw == 180);
}

} // namespace troupe::tests
