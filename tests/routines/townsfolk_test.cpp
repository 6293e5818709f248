// The example scenes with routines, on the stub.
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

Events play_example(const std::string& name, const std::string& script) {
    return play(script, {"--scene", source_folder() / "examples/scenes" / (name + ".scene")});
}

} // namespace

TEST_CASE("The baker works, rests and is absent, and undo gives her the job back") {
    const Events events = play_example("baker", R"(
        @bodies
        /calendar maya week
        /npc time speed 1800
        @wait 28500
        /npc time speed 0
        /npc time set 8
        /npc routine maya fired
        @wait 6000
        /npc get maya.location
        /calendar maya week
        /npc undo
        @wait 6000
        /npc get maya.location
        /calendar maya week)");
    CHECK(events.body(1).position == Point{340, 0, 0});
    CHECK(events.body(1).emote == "craft");
    const Events day = events.during("@wait 28500");
    CHECK(day.of("despawn").size() == 1);
    CHECK(day.of("spawn").first().time == 20'000);
    CHECK(day.places() == Texts{"park"});
    CHECK(day.emotes() == Texts{"craft exit", "sit start", "sit exit"});
    CHECK(events.reply("/calendar maya week") ==
          ok("morning The Bakery; afternoon away; evening The Park"));
    CHECK(events.reply("/npc get maya.location") == ok("= park"));
    CHECK(events.reply("/calendar maya week", 1) == ok("morning The Park; afternoon away"));
    CHECK(events.reply("/npc get maya.location", 1) == ok("= bakery"));
    CHECK(events.reply("/calendar maya week", 2).lines ==
          events.reply("/calendar maya week").lines);
}

TEST_CASE("Talking to the baker starts a quest that moves her on two days") {
    const Events events = play_example("baker", R"(
        @as guest
        @use maya
        /calendar maya week
        @as admin
        /npc time set tue
        @as guest
        @at -560 0 0
        /talk
        /talk 1
        @wait 8000)");
    CHECK_THAT(events.during("@use maya").of("speech").to("guest").first().text, has("My flour"));
    CHECK(events.reply("/calendar maya week") ==
          ok("Monday: morning The Bakery", "Tuesday: morning The Mill",
             "Wednesday: morning The Bakery", "Thursday: morning The Mill"));
    CHECK(events.reply("/talk") == ok("1: \"Here is your flour"));
    CHECK(events.places() == Texts{"bakery", "mill", "bakery"});
}

TEST_CASE("The smith's day, with lunch, an apprentice, a watchman and a pedlar") {
    // An hour is ten seconds.
    const Events events = play_example("smith", R"(
        /npc time speed 360
        @wait 30000
        @bodies
        @wait 140000
        @bodies
        @wait 70000
        @bodies
        /npc time off
        @wait 10000
        @bodies)");
    const Events smith = events.of_npc(1);
    CHECK(smith.places() == Texts{"forge", "inn", "forge", "inn", "forge", "forge"});
    CHECK(smith.emotes().at(0) == "craft start");
    CHECK(smith.of("emote").at(1).time == 3000);
    CHECK(smith.of("arrive").at(1).time / 10'000 + 8 == 12);
    CHECK(distance(events.body(1).position, {400, 0, 0}) <= 120);
    CHECK(distance(events.body(2).position, events.body(1).position) < 160);
    CHECK(events.body(1, 1).emote == "sit");
    CHECK(events.during("@bodies", 1).of("body").npcs() == Numbers{1, 3, 4});

    const Events watchman = events.of_npc(3).of("arrive");
    CHECK(watchman.first().time >= 140'000);
    CHECK(watchman.visits(4) == Numbers{1, 2, 3, 1});
    CHECK(watchman.last().place == "gate");
    CHECK(events.body(3, 2).emote == "guard");
    CHECK(events.of_npc(4).places() == Texts{"gate", "inn", "gate"});
    CHECK(events.body(1, 3).position == Point{400, 0, 0});
}

} // namespace troupe::tests
