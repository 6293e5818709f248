// Spawning, editing, listing and removing NPCs.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

const std::string two_waypoints = "/npc route 1 1 at 300 0 0\n/npc route 1 2 at 600 0 0\n";

} // namespace

TEST_CASE("A new NPC stands 64 units ahead of the admin, facing the admin") {
    const Event body = play("@at 100 200 24 90\n/npc spawn\n@bodies").body(1);
    CHECK(distance(body.position, {100, 264, 24}) < 0.01);
    CHECK(body.yaw == Approx(270));
}

TEST_CASE("A new NPC stands nearer when a wall is in the way") {
    const Event body = play("@wall 50 -100 60 100\n/npc spawn\n@bodies").body(1);
    CHECK(body.position.x > 0);
    CHECK(body.position.x <= 35);
}

TEST_CASE("A new NPC gets the lowest free number, or the one asked for") {
    const Events events = play(R"(
        /npc spawn
        /npc spawn id 3
        /npc spawn
        /npc spawn
        /npc remove 2
        /npc spawn
        /npc spawn id 4
        /npc spawn id 0)");
    CHECK(events.of("spawn").npcs() == Numbers{1, 3, 2, 4, 2});
    CHECK(events.reply("/npc spawn id 3") == ok("3"));
    CHECK(events.reply("/npc spawn id 4") == error("4"));
    CHECK(events.reply("/npc spawn id 0") == error("0"));
}

TEST_CASE("Spawn takes the options of edit") {
    const std::string options =
        "route 1 name Ann key ann model sarge speed 90 at 1 2 3 yaw 45 pose sit";
    const std::string stage = stage_after(two_waypoints + "/npc spawn " + options);
    CHECK(stage == stage_after(two_waypoints + "/npc spawn\n/npc edit 1 " + options));
    CHECK_THAT(stage, has("Ann") && has("key ann") && has("sarge") && has("speed 90") &&
                          has("at 1 2 3") && has("yaw 45") && has("pose sit"));
}

TEST_CASE("An NPC is named by its number or its key, which no other may have") {
    const Events events = play(R"(
        /npc spawn key ann
        /npc spawn key bo
        /npc spawn key ANN
        /npc edit bo key ann
        /npc edit bo key bo
        /npc remove 3
        /npc remove cy
        /npc remove bo
        /npc edit 1 key bo
        /npc remove ann)");
    CHECK(events.reply("/npc spawn key ANN") == error());
    CHECK(events.reply("/npc edit bo key ann") == warning("ann"));
    CHECK(events.reply("/npc edit bo key bo") == ok());
    CHECK(events.reply("/npc remove 3") == error("3"));
    CHECK(events.reply("/npc remove cy") == error("cy"));
    CHECK(events.reply("/npc edit 1 key bo") == ok());
    CHECK(events.of("despawn").npcs() == Numbers{2});
}

TEST_CASE("at, here and yaw move the body and its mark") {
    const Events events = play(R"(
        /npc spawn at 10 20 30
        @bodies
        /npc edit 1 at -5 6.5 7 yaw -90
        @bodies
        @at 500 600 24 135
        /npc edit 1 here
        @bodies
        @push 1 0 0 0
        /npc restart 1
        @bodies)");
    CHECK(events.body(1, 0).position == Point{10, 20, 30});
    CHECK(events.body(1, 0).yaw == 0);
    CHECK(events.body(1, 1).position == Point{-5, 6.5, 7});
    CHECK(events.body(1, 1).yaw == 270);
    for (const int look : {2, 3}) {
        CHECK(events.body(1, look).position == Point{500, 600, 24});
        CHECK(events.body(1, look).yaw == 135);
    }
}

TEST_CASE("Speed is walk, run or units a second") {
    const Events events = play(R"(
        /npc route 1 1 at 5000 0 0
        /npc route 1 2 at 6000 0 0
        /npc spawn at 0 0 0 route 1
        /npc spawn at 0 0 0 route 1 speed run
        /npc spawn at 0 0 0 route 1 speed 40
        @wait 2000
        @bodies
        /npc edit 2 speed walk
        @wait 2000
        @bodies)");
    CHECK(events.body(1).position.x == Approx(300).margin(8));
    CHECK(events.body(2).position.x == Approx(600).margin(16));
    CHECK(events.body(3).position.x == Approx(80).margin(2.1));
    CHECK(events.body(2, 1).position.x - events.body(2).position.x == Approx(300));
}

TEST_CASE("A pose is held while the NPC stands at its mark") {
    const Events events = play(two_waypoints + R"(
        /npc spawn pose sit
        /npc spawn pose kneel
        @wait 5000
        @bodies
        /npc edit 1 route 1
        /npc edit 2 pose none
        @wait 500
        @bodies
        /npc edit 1 route none
        /npc restart 1
        @bodies)");
    CHECK(events.body(1, 0).emote == "sit");
    CHECK(events.body(2, 0).emote == "kneel");
    CHECK(events.body(1, 1).emote.empty());
    CHECK(events.body(2, 1).emote.empty());
    CHECK(events.body(1, 2).emote == "sit");
}

TEST_CASE("A removed NPC is gone for good, and the reply says what referred to it") {
    const std::string script = two_waypoints + R"(
        /npc spawn name Ann route 1
        /npc remove 1
        /npc restart
        @wait 5000
        /npc list
        /npc route)";
    const Events events = play(script).since("/npc remove 1");
    CHECK(events.reply("/npc remove 1") == ok("route 1"));
    CHECK(events.of_npc(1).types() == Texts{"despawn"});
    CHECK_THAT(events.reply("/npc list").text, !has("Ann"));
    CHECK(stage_after(script) == stage_after(two_waypoints));
}

TEST_CASE("remove all takes every NPC and leaves the routes") {
    const std::string script = two_waypoints + "/npc spawn\n/npc spawn route 1\n/npc remove all";
    CHECK(play(script).of("despawn").size() == 2);
    CHECK(stage_after(script) == stage_after(two_waypoints));
}

TEST_CASE("The list gives number, key, name and what each is doing") {
    const Reply list = last_reply(two_waypoints + R"(
        /npc spawn id 17 key guard name "Gate Guard" route 1
        /npc spawn id 23 key cook name Martha
        /npc list)");
    REQUIRE(list == ok());
    REQUIRE(list.lines.size() >= 2);
    CHECK_THAT(without_colours(list.lines.end()[-2]),
               has("17") && has("guard") && has("Gate Guard") && has("route 1"));
    CHECK_THAT(list.lines.back(), has("23") && has("cook") && has("Martha") && has("stand"));
}

TEST_CASE("say speaks the rest of the line, and is silent without a display name") {
    const Events events = play(R"(
        /npc spawn key guard
        /npc say guard Nobody hears this
        /npc edit guard name Ann
        /npc say guard Halt!  Who goes there? # route none
        /npc say guard "All clear."
        /npc edit guard name none
        /npc say guard Nor this)");
    CHECK(events.of("speech").texts() ==
          Texts{"Halt!  Who goes there? # route none", "All clear."});
    CHECK(events.of("speech").first().name == "Ann");
    CHECK(events.of("speech").first().npc == 1);
    CHECK(events.reply() == ok());
}

TEST_CASE("emote plays and ends an emote, and emotes lists the host's") {
    const Events events = play(R"(
        /npc spawn
        /npc emote 1 kneel
        /npc emote 1 WAVE
        @bodies
        /npc emote 1 none
        @bodies
        /npc emote 1 jig
        /npc emotes)");
    CHECK(events.emotes() == Texts{"kneel start", "wave start", "kneel exit"});
    CHECK(events.body(1, 0).emote == "kneel");
    CHECK(events.body(1, 1).emote.empty());
    CHECK(events.reply("/npc emote 1 none") == ok("ends kneel"));
    CHECK(events.reply("/npc emote 1 jig") == error("jig"));
    CHECK(events.reply("/npc emotes") == ok("salute", "wave", "bow", "nod", "shake", "point",
                                            "cheer", "sit", "kneel", "sleep", "guard", "craft",
                                            "crouch"));
}

TEST_CASE("restart sends one NPC, or every one, back to its mark and to waypoint 1") {
    const Events events = play(two_waypoints + R"(
        /npc spawn at 0 0 0 route 1
        /npc spawn at 0 50 0 route 1
        @wait 3000
        /npc restart 1
        @bodies
        @wait 2500
        /npc restart
        @bodies)");
    CHECK(events.body(1).position == Point{0, 0, 0});
    CHECK(events.body(2).position.x > 300);
    CHECK(events.during("@wait 2500").of_npc(1).visits() == Numbers{1});
    CHECK(events.during("@wait 2500").of_npc(2).visits(1) == Numbers{2});
    CHECK(events.body(1, 1).position == Point{0, 0, 0});
    CHECK(events.body(2, 1).position == Point{0, 50, 0});
    CHECK(events.of("despawn").empty());
}

TEST_CASE("Routes and NPCs last until the map changes") {
    const std::string script =
        two_waypoints + "/npc spawn route 1\n@map other\n@wait 3000\n@bodies";
    CHECK(play(script).since("@wait 3000").of_npc(1).empty());
    CHECK(stage_after(script) == stage_after("@map other"));
}

} // namespace troupe::tests
