// What each @ line does to the world, as the plugin and the events show it.
#include "tests/server_stub/command.hpp"
#include "tests/support/catch.hpp"

namespace troupe::tests {
namespace {

TEST_CASE("The world starts as the map stub, with admin at the origin") {
    const Stub stub;
    const Events events = stub.play("/npc spawn here\n@bodies\n/npc scene save start");
    CHECK(events.body(1).position == Point{0, 0, 0});
    CHECK(events.body(1).yaw == 0);
    CHECK(events.last().time == 0);
    CHECK_THAT(stub.read_scene("start"), has("map stub\n"));
}

TEST_CASE("@at and @spectate move the player, who keeps a yaw that is left out") {
    const Events events = play(R"(
        @spectate 10 20 300 -90
        /npc route 1 1
        /npc spawn here
        @at 1 2 3
        /npc route 1 2
        /npc spawn here
        @bodies)");
    CHECK(events.reply("/npc route 1 1") == ok("camera"));
    CHECK_THAT(events.reply("/npc route 1 2").text, !has("camera"));
    CHECK(events.body(1).position == Point{10, 20, 300});
    CHECK(events.body(2).position == Point{1, 2, 3});
    CHECK(events.body(2).yaw == 270);
}

TEST_CASE("@walk takes a player straight there as time passes, until @at") {
    const Events events = play(R"(
        @walk 0 300 0
        @wait 1000
        /npc spawn here
        @wait 5000
        /npc spawn here
        @walk -1000 300 0 400
        @wait 500
        /npc spawn here
        @at 0 -100 0
        @wait 500
        /npc spawn here
        @bodies)");
    CHECK(events.body(1).position == Point{0, 150, 0});
    CHECK(events.body(1).yaw == 90);
    CHECK(events.body(2).position == Point{0, 300, 0});
    CHECK(events.body(3).position == Point{-200, 300, 0});
    CHECK(events.body(3).yaw == 180);
    CHECK(events.body(4).position == Point{0, -100, 0});
}

TEST_CASE("A pitch stays with a yaw that is left out, and is level after one that is given") {
    const auto there_after = [](const std::string& line) {
        return play("/npc spawn key a at 900 0 0\n@at 0 0 0 90 45\n" + line +
                    "\n/npc appear a there\n@bodies")
            .body(1)
            .position;
    };
    CHECK(there_after("@at 10 0 0") == Point{10, 50, 0});
    CHECK(there_after("@spectate 10 0 200") == Point{10, 200, 0});
    CHECK(there_after("@at 10 0 0 90") == Point{900, 0, 0});
}

TEST_CASE("A newcomer takes the lowest free slot") {
    const Events events = play(R"(
        /npc spawn key a name Al
        @as ann
        @as bob
        @as ann
        @leave
        @as cy
        @as admin
        /npc whisper a @1 Psst
        /npc whisper a @2 Psst)");
    CHECK(events.of("speech").at(0).to == "cy");
    CHECK(events.of("speech").at(1).to == "bob");
}

TEST_CASE("@as lets a player join at the origin, with the permission only if it says admin") {
    const Events events = play(R"(
        @at 500 0 0
        @as bob
        /npc spawn here
        hello
        @as "Ann Lee" admin
        /npc spawn here
        @as admin
        /npc spawn here
        @as bob admin
        /npc list)");
    CHECK(events.during("/npc spawn here").to("bob").reply() == error());
    CHECK(events.of("chat").first().from == "bob");
    CHECK(events.during("/npc spawn here", 1).to("Ann Lee").reply() == ok());
    CHECK(events.of("spawn").at(0).position == Point{0, 0, 0});
    CHECK(events.of("spawn").at(1).position == Point{500, 0, 0});
    CHECK(events.reply("/npc list") == ok());
}

TEST_CASE("Each player in range hears speech once, with no frame needed after moving or leaving") {
    const Events events = play(walker + R"(
        @as far
        @at 5000 0 0
        @as gone
        @leave
        @as near
        @as admin
        /npc say guard Halt)");
    const Events speech = events.of("speech");
    CHECK(speech.size() == 2);
    CHECK(speech.to("admin").size() == 1);
    CHECK(speech.to("near").first().npc == 1);
    CHECK(speech.to("near").first().name == "Guard");
    CHECK(speech.to("near").first().text == "Halt");
}

TEST_CASE("After @leave admin is current, and whoever left comes back as a newcomer") {
    const Events events = play(R"(
        @as bob admin
        @leave
        hello
        @at 9 9 9
        @leave
        /npc spawn here
        @as bob
        /npc list)");
    CHECK(events.of("chat").first().from == "admin");
    CHECK(events.of("spawn").first().position == Point{0, 0, 0});
    CHECK(events.reply("/npc list") == error());
}

TEST_CASE("Time is the sum of the waits, and passes in frames") {
    const std::string script = walker + "@wait 0\n@wait 130\n@wait 1\n@bodies";
    CHECK(play(script).body(1).time == 131);
    CHECK(play(script).body(1).position.x == Approx(150 * 0.131));

    const std::string arrival = walker + "@wait 21000";
    CHECK(play(arrival).of("arrive").first().time == 19'900);
    CHECK(play(arrival, {"--frame-ms", "7"}).of("arrive").first().time == 19'894);
}

TEST_CASE("Bodies walk at 150 and run at 300, through players and each other") {
    const Events events = play(walker + R"(
        /npc spawn at 0 0 0 speed run route 1
        /npc spawn at 0 0 0 speed 40 route 1
        /npc spawn at 100 0 0
        @at 20 0 0
        @wait 1000
        @bodies)");
    CHECK(events.of("body").npcs() == Numbers{1, 2, 3, 4});
    CHECK(events.body(1).position.x == Approx(150));
    CHECK(events.body(2).position.x == Approx(300));
    CHECK(events.body(3).position.x == Approx(40));
}

TEST_CASE("A body takes its goal's height and never overshoots") {
    const Events events = play(R"(
        /npc route 1 1 at 0 200 900 dwell 1m say Here
        /npc route 1 2 at 0 0 0
        /npc spawn name Guard at 0 0 0 route 1
        @wait 100
        @bodies
        @wait 5000
        @bodies)",
                               {"--frame-ms", "5000"});
    CHECK(events.body(1).position == Point{0, 15, 900});
    CHECK(events.body(1).yaw == 90);
    CHECK(events.body(1, 1).position == Point{0, 200, 900});
    CHECK(events.during("@wait 5000").types() == Texts{"arrive", "speech"});
    CHECK(events.of("arrive").first().route == 1);
    CHECK(events.of("arrive").first().waypoint == 1);
}

TEST_CASE("Gestures end by themselves, and poses are held until they are ended") {
    const auto try_emote = [](const std::string& name) {
        return play("/npc spawn\n/npc emote 1 " + name + "\n@bodies\n/npc emote 1 none\n@bodies");
    };
    for (const std::string name : {"salute", "wave", "bow", "nod", "shake", "point", "cheer"}) {
        const Events events = try_emote(name);
        CHECK(events.emotes() == Texts{name + " start"});
        CHECK(events.body(1).emote.empty());
    }
    for (const std::string name : {"sit", "kneel", "sleep", "guard", "craft", "crouch"}) {
        const Events events = try_emote(name);
        CHECK(events.emotes() == Texts{name + " start", name + " exit"});
        CHECK(events.body(1).emote == name);
        CHECK(events.body(1, 1).emote.empty());
    }
}

TEST_CASE("A wall on its goal stalls a walker where it is, and @unwall clears the way") {
    const Events events = play(walker + R"(
        @wait 1000
        @wall 500 -900 9000 900
        @wait 1000
        @bodies
        @unwall
        /npc edit guard route 1
        @wait 20000)");
    CHECK(events.of("stall").npcs() == Numbers{1});
    CHECK(events.of("stall").first().reason == "no path");
    CHECK(events.body(1).position.x == Approx(150));
    CHECK(events.visits() == Numbers{1});
}

TEST_CASE("A wall ahead brings a spawn nearer") {
    const double x = play("@wall 50 -50 60 50\n/npc spawn").of("spawn").first().position.x;
    CHECK(x > 0);
    CHECK(x <= 35);
}

TEST_CASE("@push moves a body at once, and it walks on from there") {
    const std::string npc = GENERATE("1", "guard", "GUARD");
    const Events events = play(walker + "@push " + npc + R"( 2000 0 0
        /npc say guard Unheard
        @wait 1000
        @bodies)");
    CHECK(events.of("speech").empty());
    CHECK(events.body(1).position.x == Approx(2150));
}

TEST_CASE("A killed body goes, and another comes") {
    const Events events = play(walker + "@kill guard\n@wait 10000").since("@kill guard");
    CHECK(events.of("despawn").npcs() == Numbers{1});
    CHECK(events.of("spawn").npcs() == Numbers{1});
}

TEST_CASE("@use accepts an NPC with a body") {
    CHECK(play(walker + "@use guard").last().text == "@use guard");
    CHECK(Stub().run(walker + "/npc remove guard\n@use guard").status == 2);
}

TEST_CASE("@map takes away bodies and walls, and leaves the players") {
    const Stub stub;
    const Events events = stub.play(walker + R"(
        @at 5 0 0
        @wall 30 -50 40 50
        @map oa_dm1
        @bodies
        /npc spawn
        /npc scene save next)");
    CHECK(events.during("@map oa_dm1").of("despawn").npcs() == Numbers{1});
    CHECK(events.of("body").empty());
    CHECK(events.of("spawn").last().position == Point{69, 0, 0});
    CHECK_THAT(stub.read_scene("next"), has("map oa_dm1\n"));
}

TEST_CASE("Without --listen nobody can log in, and a login is never chat") {
    const Events events = play("@as bob\n/npc login \"\"\nnpc login director pw\n/npc list");
    CHECK(events.reply("/npc login \"\"") == error("--listen"));
    CHECK(events.of("chat").empty());
    CHECK(events.reply("/npc list") == error());
}

TEST_CASE("A login without its space stays out of chat, and talk about NPCs stays in") {
    const Events events = play("/npclogin director pw\nnpc begin the fight");
    CHECK(events.of("chat").texts() == Texts{"npc begin the fight"});
}

} // namespace
} // namespace troupe::tests
