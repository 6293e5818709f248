// What an NPC does at a waypoint: face, emote, speak, dwell, exit and leave the stage.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

/// Ann reaches waypoint 1, which has the options, from the south after about two seconds.
std::string arriving(const std::string& options) {
    return "@at 0 300 0 10\n/npc route 1 1 " + options + R"(
        /npc route 1 2 at 3000 300 0
        /npc spawn id 7 at 0 0 0 name Ann route 1
        )";
}

} // namespace

TEST_CASE("On arrival come emote and say, then the dwell, then exit and remove") {
    const Events events = play(arriving("remove exit dwell 3s say Hello emote sit") + "@wait 9000")
                              .during("@wait 9000");
    REQUIRE(events.types() == Texts{"arrive", "emote", "speech", "emote", "despawn"});
    CHECK(events.emotes() == Texts{"sit start", "sit exit"});
    const std::int64_t arrival = events.first().time;
    CHECK(events.at(2).time == arrival);
    CHECK(events.at(3).time == arrival + 3000);
    CHECK(events.at(4).time == arrival + 3000);
}

TEST_CASE("An NPC waits out the dwell, and does not stall meanwhile") {
    const Events events = play(arriving("dwell 20s") + "@wait 21500\n@bodies\n@wait 1500\n@bodies");
    CHECK(distance(events.body(7, 0).position, {0, 300, 0}) <= 16);
    CHECK(events.body(7, 1).position.x > 100);
    CHECK(events.of("stall").empty());
}

TEST_CASE("A waiting NPC faces the recorded yaw, the yaw given, or the way that it came") {
    const auto yaw_with = [](const std::string& options) {
        return play(arriving("dwell 5s " + options) + "@wait 4000\n@bodies").body(7).yaw;
    };
    CHECK(yaw_with("") == Approx(10));
    CHECK(yaw_with("yaw 225") == Approx(225));
    CHECK(yaw_with("yaw -45") == Approx(315));
    CHECK(yaw_with("yaw none") == Approx(90));
    CHECK(yaw_with("at 0 300 0") == Approx(90));
}

TEST_CASE("Without exit the pose is carried on, until a waypoint that has it") {
    const Events events = play(arriving("emote guard dwell 1s") + R"(
        /npc route 1 2 at 600 300 0 emote wave dwell 1s exit
        @wait 5000
        @bodies
        @wait 4000
        @bodies)");
    CHECK(events.body(7, 0).position.x > 100);
    CHECK(events.body(7, 0).emote == "guard");
    CHECK(events.body(7, 1).emote.empty());
    CHECK(events.emotes() == Texts{"guard start", "wave start", "guard exit"});
}

TEST_CASE("exit does nothing when no emote is held") {
    CHECK(play(arriving("emote wave dwell 1s exit") + "@wait 5000").emotes() ==
          Texts{"wave start"});
}

TEST_CASE("A dwell in progress ends as it began") {
    const Events began_plain = play(arriving("dwell 3s emote sit exit") + R"(
        @wait 3000
        /npc route 1 1 dwell 1m remove
        @wait 4000
        @bodies)");
    REQUIRE(began_plain.emotes() == Texts{"sit start", "sit exit"});
    CHECK(began_plain.of("emote").last().time == began_plain.of("arrive").first().time + 3000);
    CHECK(began_plain.body(7).position.x > 100);

    const Events began_with_remove =
        play(arriving("dwell 3s remove") + "@wait 3000\n/npc route 1 1\n@wait 4000");
    CHECK(began_with_remove.of("despawn").first().time ==
          began_with_remove.of("arrive").first().time + 3000);
}

TEST_CASE("A waypoint's line is silent without a display name") {
    const Events events = play(arriving("say Hello") + "/npc edit 7 name none\n@wait 3000");
    CHECK(events.visits() == Numbers{1});
    CHECK(events.of("speech").empty());
}

TEST_CASE("remove without a dwell despawns on arrival") {
    const Events events = play(arriving("remove") + "@wait 9000").during("@wait 9000");
    REQUIRE(events.types() == Texts{"arrive", "despawn"});
    CHECK(events.last().time == events.first().time);
}

TEST_CASE("An offstage NPC is in the list and in a saved scene, but not on its route") {
    const std::string script = arriving("remove") + "/npc edit 7 key courier\n";
    const Events events =
        play(script + "/npc route 1\n@wait 3000\n/npc route 1\n/npc list\n@bodies");
    CHECK(events.of("body").empty());
    CHECK(events.reply("/npc list") == ok("Ann", "offstage"));
    CHECK_THAT(events.reply("/npc route 1", 0).text, has("7"));
    CHECK_THAT(events.reply("/npc route 1", 1).text, !has("7") && !has("courier"));
    CHECK(stage_after(script + "@wait 3000") == stage_after(script));
}

TEST_CASE("restart or a new assignment brings an offstage NPC back at its mark") {
    const std::string cue = GENERATE("/npc restart", "/npc restart 7", "/npc edit 7 route 1");
    const Events events =
        play(arriving("remove") + "@wait 3000\n" + cue + "\n@wait 2500").since(cue);
    CHECK(events.of("spawn").first().position == Point{0, 0, 0});
    CHECK(events.visits() == Numbers{1});
}

TEST_CASE("An offstage NPC stays away through other commands") {
    const Events events = play(arriving("remove") + R"(
        @wait 3000
        /npc edit 7 name Bo
        /npc route 1 1
        /npc say 7 Hello
        /npc emote 7 wave
        @wait 5000)");
    CHECK(events.since("/npc edit 7 name Bo").of_npc(7).empty());
}

TEST_CASE("Speech comes from where the body is, not from its mark") {
    const Events events = play(arriving("") + "/npc route 1 2 at 3000 300 0 say Far\n" +
                               "@as guest\n@at 3000 0 0\n@wait 23000");
    REQUIRE(events.of("speech").size() == 1);
    CHECK(events.of("speech").first().to == "guest");
}

} // namespace troupe::tests
