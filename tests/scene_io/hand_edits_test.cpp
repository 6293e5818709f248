// Slips that people make in scene files.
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

TEST_CASE("A curly quote closes a straight one that is otherwise open") {
    CHECK(
        load_mine("route 1 1 at 0 0 0 say \"Hello” dwell 3000", "/npc route").reply("/npc route") ==
        ok("dwell 3000 say Hello"));
    CHECK(load_mine("route 1 1 at 0 0 0 say \"a “b” c\"", "/npc route").reply("/npc route") ==
          ok("say \"a “b” c\""));
}

TEST_CASE("A point that may mark thousands is not read as milliseconds") {
    CHECK(load_mine("route 1 1 at 0 0 0 dwell 3.000").reply() == error("mine.scene:1", "3.000"));
}

TEST_CASE("A spawn without an id leaves the numbers that later lines ask for") {
    const Events events = load_mine(
        "spawn key new at 0 0 0\nedit new name N\nspawn id 1 key old at 0 0 0", "/npc list");
    CHECK(events.reply("/npc list") == ok("NPC 1 (old)", "NPC 2 (new, \"N\")"));
}

TEST_CASE("An empty file loads with a warning") {
    CHECK(load_mine("").reply() == warning("no commands"));
}

} // namespace troupe::tests
