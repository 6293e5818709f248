// Orders, and what lies beneath them.
#include "tests/support/catch.hpp"
#include "tests/support/stages.hpp"
#include "tests/support/stub.hpp"

#include <cmath>
#include <numbers>

namespace troupe::tests {
namespace {

const std::string barman = "/npc spawn key bar name Wuher at 500 0 0 yaw 90 pose sit\n";
const std::string three = R"(
    /npc spawn key a group gang at 400 0 0
    /npc spawn key b group gang at 400 60 0
    /npc spawn key c group gang at 400 -60 0
    )";
const std::string worker = R"(
    /npc place inn at 300 0 0
    /npc place mill at 0 600 0
    /npc spawn key tom name Tom at 0 -200 0
    /npc time set 8
    /npc rule tom add place inn time 6-12
    /npc rule tom add place mill time 12-18
    @wait 5000
    )";

double nearest_pair(const Events& bodies) {
    REQUIRE(bodies.size() >= 2);
    double least = HUGE_VAL;
    for (const Event& one : bodies) {
        for (const Event& other : bodies) {
            least = one.npc == other.npc ? least
                                         : std::min(least, distance(one.position, other.position));
        }
    }
    return least;
}

} // namespace

TEST_CASE("goto walks there and stays, and is no edit") {
    const std::string order = barman + "/npc goto bar at 500 300 0\n";
    const Events events = play(order + "@wait 50\n@bodies\n@wait 60000\n@bodies\n/npc undo");
    CHECK(events.reply("/npc goto bar at 500 300 0") == ok("(bar, \"Wuher\") goes to 500 300 0"));
    CHECK(events.body(1, 0).position == Point{500, 7.5, 0});
    CHECK(events.body(1, 1).position == Point{500, 300, 0});
    CHECK(events.body(1, 1).emote.empty());
    CHECK(events.reply("/npc undo") == ok("spawn"));
    CHECK(stage_after(order) == stage_after(barman));
}

TEST_CASE("goto takes a pace") {
    const auto [pace, covered] = GENERATE(table<std::string, double>(
        {{"", 150}, {"walk", 150}, {"run", 300}, {"speed 40", 40}, {"speed run", 300}}));
    const Events events =
        play(barman + "/npc goto bar at 500 900 0 " + pace + "\n@wait 1000\n@bodies");
    CHECK(events.body(1).position.y == Approx(covered));
}

TEST_CASE("goto a place arrives there, and faces as the place does") {
    const Events events =
        play(barman + "/npc place door at 0 400 0 yaw 45\n/npc goto bar door\n@wait 9000\n@bodies");
    CHECK(events.places() == Texts{"door"});
    CHECK(events.body(1).yaw == Approx(45));
}

TEST_CASE("goto stops short of a person and faces them, wherever they have gone meanwhile") {
    const Events events = play(barman + "/npc goto bar me\n@wait 5000\n@bodies\n"
                                        "@at 0 800 0\n/npc goto bar me\n@wait 1000\n"
                                        "@at 900 300 0\n@wait 9000\n@bodies");
    CHECK(distance(events.body(1, 0).position, {64, 0, 0}) < 1);
    CHECK(events.body(1, 0).yaw == Approx(180));
    CHECK(distance(events.body(1, 1).position, {900, 300, 0}) == Approx(64).margin(1));
}

TEST_CASE("Nobody is sent into a person, a wall or another NPC") {
    const std::string order =
        GENERATE("goto gang here", "goto gang me", "goto gang post", "appear gang here",
                 "appear gang me", "surround gang me 10", "surround gang me 200", "follow gang me");
    CAPTURE(order);
    const Events events =
        play(three + "/npc spawn key post at -50 0 0\n@wall -300 40 300 400\n/npc " + order +
             "\n@wait 12000\n@bodies");
    CHECK(events.reply("/npc " + order) == ok());
    CHECK(events.of("stall").empty());
    CHECK(nearest_pair(events.of("body")) > 42);
    for (const Event& body : events.of("body")) {
        CAPTURE(body.npc, body.position);
        CHECK(distance(body.position, {0, 0, 0}) > 42);
        CHECK(distance(body.position, {0, 0, 0}) < 220);
        CHECK(body.position.y < 40);
    }
}

TEST_CASE("One who is sent where another is going takes the place beside it") {
    const Events events =
        play(three + "/npc goto a at 0 500 0\n/npc goto b at 0 500 0\n@wait 9000\n@bodies");
    CHECK(events.body(1).position == Point{0, 500, 0});
    CHECK(distance(events.body(2).position, {0, 500, 0}) == Approx(44));
}

TEST_CASE("A player who steps onto the goal is not walked into") {
    const Events events =
        play(barman + "/npc goto bar at 0 500 0\n@wait 1000\n@at 0 500 0\n@wait 9000\n@bodies");
    CHECK(distance(events.body(1).position, {0, 500, 0}) == Approx(64).margin(20));
}

TEST_CASE("A goal in a wall is refused, and one behind walls is a stall that admins hear of once") {
    const std::string cell = "@wall -100 400 100 420\n@wall -100 600 100 620\n"
                             "@wall -120 400 -100 620\n@wall 100 400 120 620\n";
    CHECK(last_reply(barman + cell + "/npc goto bar at 0 410 0") == error("in a wall"));
    CHECK(last_reply(barman + cell + "/npc appear bar at 0 410 0") == error("in a wall"));

    const Events events = play(barman + cell +
                               "/npc goto bar at 0 510 0\n@wait 20000\n/npc why bar\n"
                               "@unwall\n/npc resume bar\n@wait 9000\n@bodies");
    CHECK(events.reply("@wait 20000") == warning("stalled on the way to where it was sent"));
    CHECK(events.reply("@wait 20000").lines.size() == 1);
    CHECK(events.reply("/npc why bar") == ok("no path", "/npc appear 1 <where>"));
    CHECK(events.body(1).position == Point{0, 510, 0});
}

TEST_CASE("face keeps facing a person who moves, and keeps the pose") {
    const Events events = play(barman + "/npc face bar me\n@bodies\n@at 500 -200 0\n@wait 100\n"
                                        "@bodies\n/npc release bar\n@bodies");
    CHECK(events.body(1, 0).yaw == Approx(180));
    CHECK(events.body(1, 1).yaw == Approx(270));
    CHECK(events.body(1, 2).yaw == Approx(90));
    CHECK(events.emotes() == Texts{"sit start"});
}

TEST_CASE("surround takes even places on a ring, facing in") {
    const auto [words, radius] = GENERATE(table<std::string, double>({{"", 96}, {" 150", 150}}));
    const Events events = play(three + "/npc surround gang me" + words + "\n@wait 9000\n@bodies");
    for (const Event& body : events.of("body")) {
        const double inward =
            std::atan2(-body.position.y, -body.position.x) * 180 / std::numbers::pi;
        CHECK(distance(body.position, {}) == Approx(radius));
        CHECK(std::remainder(body.yaw - inward, 360) == Approx(0).margin(0.1));
    }
    CHECK(nearest_pair(events.of("body")) == Approx(radius * std::sqrt(3)));
}

TEST_CASE("follow keeps up with a player, until they leave or spectate") {
    const std::string ending = GENERATE("@leave", "@spectate 0 0 100");
    const Events events = play(barman +
                               "@as Alice\n@as admin\n/npc follow bar ali\n/npc list\n@as Alice\n"
                               "@walk 0 1500 0\n@wait 12000\n@bodies\n" +
                               ending + "\n@wait 15000\n@bodies");
    CHECK(events.reply("/npc list") == ok("following Alice, on the orders of admin"));
    CHECK(distance(events.body(1, 0).position, {0, 1500, 0}) == Approx(64).margin(24));
    CHECK(events.body(1, 1).position == Point{500, 0, 0});
    CHECK(events.body(1, 1).emote == "sit");
}

TEST_CASE("follow refuses a ring, a place and a spectator, and leaves the leader out") {
    CHECK(last_reply(three + "/npc follow a a") == error("cannot follow itself"));
    CHECK(last_reply(three + "/npc follow a b\n/npc follow b c\n/npc follow c a") == error("lead"));
    CHECK(last_reply(three + "/npc follow a at 1 2 3") == error("Only an NPC or a player"));
    CHECK(last_reply(three + "@spectate 0 0 90\n/npc follow a me") == error("spectator"));
    CHECK(last_reply(three + "/npc follow gang a\n/npc list") ==
          ok("(a): standing.", "(b): following NPC 1", "(c): following NPC 1"));
}

TEST_CASE("One whose leader is removed is released") {
    const Events events = play(square + "/npc spawn key b at 0 900 0\n/npc follow ann b\n"
                                        "@wait 3000\n/npc remove b\n/npc spawn\n/npc list");
    CHECK(events.reply("/npc list") == ok("walking to waypoint 1 of route 1."));
}

TEST_CASE("release takes up the route at the same leg") {
    const std::string order = GENERATE("stop ann", "goto ann at 0 900 0", "face ann me",
                                       "follow ann me", "vanish ann", "appear ann at 0 900 0");
    CAPTURE(order);
    const Events events = play(square + "@wait 5000\n/npc " + order +
                               "\n@wait 20000\n/npc why ann\n/npc release ann\n@wait 20000");
    CHECK(events.during("@wait 20000").visits().empty());
    CHECK(events.reply("/npc why ann") == ok("orders of admin", "waypoint 3 of route 1"));
    CHECK(events.during("@wait 20000", 1).visits(3) == Numbers{3, 4, 1});
}

TEST_CASE("What happens to a route meanwhile reaches an NPC under orders, and does not move it") {
    const std::string edit = GENERATE("route 1 delete 3", "route 1 tweak 3 at 900 900 0",
                                      "route 1 once", "edit ann speed run name Anne");
    CAPTURE(edit);
    const Events events = play(square + "@wait 5000\n/npc stop ann\n@bodies\n/npc " + edit +
                               "\n@wait 5000\n@bodies\n/npc release ann\n@wait 9000");
    CHECK(events.body(1, 1).position == events.body(1, 0).position);
    CHECK(events.during("@wait 9000").visits(1) == Numbers{3});
}

TEST_CASE("A cue that comes under orders counts afterwards") {
    const Events events = play(square + "/npc route 1 tweak 1 await bell\n@wait 3000\n"
                                        "/npc goto ann at 0 500 0\n/npc signal bell\n@wait 9000\n"
                                        "@bodies\n/npc release ann\n@wait 8000");
    CHECK(events.body(1).position == Point{0, 500, 0});
    CHECK(events.during("@wait 8000").visits(1) == Numbers{2});
}

TEST_CASE("An order comes before rules and cuts, and release takes up the routine as it is then") {
    const Events events = play(worker + "/npc goto tom at -300 0 0\n/npc get tom.location\n"
                                        "@wait 6000\n/npc time set 13\n@wait 6000\n@bodies\n"
                                        "/npc release tom\n@wait 9000");
    CHECK(events.reply("/npc get tom.location") == ok("tom.location = ."));
    CHECK(events.body(1).position == Point{-300, 0, 0});
    CHECK(events.during("@wait 9000").places() == Texts{"mill"});
}

TEST_CASE("One whose rule has not changed walks back to its place") {
    const Events events = play(worker + "/npc goto tom at -300 0 0\n@wait 6000\n/npc release tom\n"
                                        "@wait 9000\n@bodies\n/npc get tom.location");
    CHECK(events.body(1).position == Point{300, 0, 0});
    CHECK(events.reply("/npc get tom.location") == ok("inn"));
}

TEST_CASE("Orders end with a restart, a load, and an edit of the place or the activity") {
    const std::string ending = GENERATE("restart bar", "restart", "scene load inn",
                                        "edit bar at 9 9 0", "edit bar wander 50");
    const std::string order = GENERATE("goto bar at 0 900 0", "vanish bar");
    CAPTURE(order, ending);
    const Events events = play(barman + "/npc scene save inn\n/npc " + order +
                               "\n@wait 500\n/npc " + ending + "\n/npc release bar\n@bodies");
    CHECK(events.reply("/npc release bar") == ok("no orders"));
    CHECK(events.of("body").size() == 1);
}

TEST_CASE("A pause holds an order, and a new order ends a pause") {
    const Events events = play(barman + "/npc pause bar\n/npc goto bar at 500 900 0\n@wait 1000\n"
                                        "/npc pause bar\n@wait 9000\n@bodies\n/npc resume bar\n"
                                        "@wait 9000\n@bodies");
    CHECK(events.body(1, 0).position.y == Approx(150));
    CHECK(events.body(1, 1).position.y == Approx(900));
}

TEST_CASE("Under orders an NPC greets nobody, and answers talk without stopping") {
    const Events events =
        play(barman + "/npc edit bar greet 300\n/npc interact bar default say Hi\n"
                      "@at 550 0 0\n@wait 500\n/npc goto bar at 500 900 0\n"
                      "@wait 200\n/talk\n@wait 800\n@bodies");
    CHECK(events.of("speech").texts() == Texts{"Hi"});
    CHECK(events.body(1).position.y == Approx(150));
}

TEST_CASE("One that is shoved or killed comes back to where its order left it") {
    const std::string mishap = GENERATE("@push 1 0 300 0", "@kill 1");
    const Events events =
        play(barman + "/npc goto bar at 0 500 0\n@wait 9000\n" + mishap + "\n@wait 8000\n@bodies");
    CHECK(events.body(1).position == Point{0, 500, 0});
}

TEST_CASE("vanish and appear") {
    const Events events = play(barman + "/npc vanish bar\n/npc list\n/npc goto bar me\n"
                                        "@wait 9000\n/npc appear bar\n@bodies\n"
                                        "/npc appear bar at 0 300 0\n@wait 9000\n@bodies");
    CHECK(events.during("/npc vanish bar").of("despawn").size() == 1);
    CHECK(events.reply("/npc list") == ok("vanished, on the orders of admin"));
    CHECK(events.reply("/npc goto bar me") == error("is vanished"));
    CHECK(events.body(1, 0).position == Point{500, 0, 0});
    CHECK(events.body(1, 0).emote == "sit");
    CHECK(events.body(1, 1).position == Point{0, 300, 0});
    CHECK(events.body(1, 1).emote.empty());
}

TEST_CASE("appear brings on one that waits for its cue, and one that its routine keeps away") {
    const std::string away = GENERATE("/npc edit bar enter alarm\n", "/npc fallback bar absent\n");
    const auto [where, x] = GENERATE(table<std::string, double>({{"", 500}, {" at 90 0 0", 90}}));
    CAPTURE(away, where);
    const Events events =
        play(barman + away + "@wait 2000\n/npc appear bar" + where + "\n@wait 9000\n@bodies");
    CHECK(events.during("/npc appear bar" + where).of("spawn").size() == 1);
    CHECK(events.body(1).position == Point{x, 0, 0});
}

TEST_CASE("A vanished NPC ignores its routine and its cue") {
    const Events events = play(worker + "/npc vanish tom\n/npc time set 13\n@wait 9000\n"
                                        "/npc release tom\n@wait 8000");
    CHECK(events.since("/npc vanish tom").of("spawn").size() == 1);
    CHECK(events.during("@wait 8000").places() == Texts{"mill"});
}

TEST_CASE("An NPC under orders has a body, however far the players are") {
    const Events events = play(worker + "@at 9000 0 0\n@wait 1000\n/npc stop tom\n@wait 2000\n"
                                        "/npc release tom\n@wait 500");
    CHECK(events.during("@wait 1000").of("despawn").size() == 1);
    CHECK(events.during("/npc stop tom").of("spawn").size() == 1);
    CHECK(events.since("/npc release tom").of("despawn").size() == 1);
}

TEST_CASE("An order to several is one line, which names those who are away") {
    const Reply reply = last_reply(three + "/npc vanish c\n/npc stop gang");
    CHECK(reply == ok("NPC 1 (a), NPC 2 (b) stop", "Not on the stage: NPC 3"));
    CHECK(reply.lines.size() == 1);
    CHECK(last_reply("/npc stop all") == error("no NPCs"));
}

TEST_CASE("A player without the rank can give no order") {
    const std::string line =
        GENERATE("goto bar me", "face bar me", "follow bar me", "surround bar me", "stop bar",
                 "release bar", "vanish bar", "appear bar me", "me bar bows", "shout bar Hi",
                 "whisper bar me Hi", "narrate Hi", "as bar", "listen bar", "backstage on",
                 "add gold 1", "roll gold d6", "sound bell", "fire gate", "copy bar", "group");
    const Events events = play(barman + "@as Alice\n/npc " + line + "\nHello\n@wait 1000\n@bodies");
    CHECK(events.reply("/npc " + line) == error("permission"));
    CHECK(events.since("/npc " + line).types() ==
          Texts{"input", "reply", "input", "chat", "input", "input", "body"});
    CHECK(events.body(1).yaw == 90);
}

TEST_CASE("An NPC keeps its orders when its route or its leader goes, and never takes that up") {
    const std::string loss = GENERATE("route 1 clear", "route 1 delete 2", "remove b");
    CAPTURE(loss);
    const Events events =
        play(three +
             "/npc route 1 add at 0 500 0\n/npc route 1 add at 900 500 0\n"
             "/npc edit a route 1\n/npc edit c follow b\n@wait 500\n/npc vanish a,c\n/npc " +
             loss + "\n@wait 500\n@bodies\n/npc release all\n@wait 500\n@bodies");
    CHECK(events.during("@bodies", 0).of("body").of_npc(1).empty());
    CHECK(events.during("@bodies", 0).of("body").of_npc(3).empty());
    CHECK(events.during("@bodies", 1).of("body").of_npc(1).size() == 1);
}

TEST_CASE("An NPC waits for its post while someone stands on it") {
    const auto [taking, leaving] = GENERATE(table<std::string, std::string>(
        {{"/npc goto b at 400 0 0\n@wait 3000\n/npc release a", "/npc release b"},
         {"@at 400 0 0\n/npc release a", "@at 0 0 0"},
         {"@at 400 0 0\n/npc appear a", "@at 0 0 0"}}));
    CAPTURE(taking);
    const Events events = play(three + "/npc goto a 800 0 0\n@wait 4000\n" + taking +
                               "\n@wait 6000\n@bodies\n" + leaving + "\n@wait 6000\n@bodies");
    CHECK(distance(events.body(1, 0).position, {400, 0, 0}) > 42);
    CHECK(distance(events.body(1, 1).position, {400, 0, 0}) < 1);
}

TEST_CASE("The goal of a paused walker, and the way of one who walks, are taken") {
    const Events events = play(
        three +
        "/npc goto a at 900 0 0\n@wait 1000\n/npc appear c at 550 0 0\n@bodies\n"
        "/npc pause a\n/npc goto b at 900 0 0\n@wait 6000\n/npc resume a\n@wait 6000\n@bodies");
    CHECK(nearest_pair(events.during("@bodies", 0).of("body")) > 42);
    CHECK(nearest_pair(events.during("@bodies", 1).of("body")) > 42);
}

TEST_CASE("A paused NPC that is released stays paused") {
    const Events events =
        play(three + "/npc goto a at 900 0 0\n@wait 5000\n/npc pause a\n/npc release a\n"
                     "@wait 6000\n@bodies\n/npc resume a\n@wait 6000\n@bodies");
    CHECK(events.body(1, 0).position == Point{900, 0, 0});
    CHECK(events.body(1, 1).position == Point{400, 0, 0});
}

TEST_CASE("More than fit on a ring take further ones") {
    const Events events =
        play("/npc spawn count 60 at 900 0 0\n/npc surround all me\n@wait 15000\n@bodies");
    CHECK(events.reply("/npc surround all me") == ok());
    CHECK(events.of("body").size() == 60);
    CHECK(nearest_pair(events.of("body")) > 42);
    for (const Event& body : events.of("body")) {
        CHECK(distance(body.position, {0, 0, 0}) < 320);
    }
}

TEST_CASE("vanish and spawn say when they cannot") {
    CHECK(last_reply("/npc spawn enter alarm\n/npc vanish 1") == ok("Offstage already"));
    CHECK(last_reply("@wall 100 -300 400 300\n/npc place pit at 250 0 0\n/npc spawn at pit") ==
          error("room"));
}

} // namespace troupe::tests
