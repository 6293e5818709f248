// Cues, entrances, guides, pauses and what follows a stall.
#include "tests/support/catch.hpp"
#include "tests/support/stages.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

const std::string awaiting = square + "/npc route 1 tweak 1 await go\n";
const std::string walled = square + "@wall 550 -50 650 50\n";

} // namespace

TEST_CASE("await holds after the dwell and before exit and remove, and never stalls") {
    const Events events =
        play(square + "/npc route 1 tweak 1 dwell 1s emote sit await go exit remove\n"
                      "@wait 60000\n/npc signal go");
    CHECK(events.of("stall").empty());
    CHECK(events.reply("/npc signal go") == ok("released", "ann"));
    CHECK(events.during("/npc signal go").emotes() == Texts{"sit exit"});
    CHECK(events.during("/npc signal go").of("despawn").size() == 1);

    const Events early = play(
        square +
        "/npc route 1 tweak 1 dwell 5s await go remove\n@wait 3000\n/npc signal go\n@wait 9000");
    CHECK(early.of("despawn").first().time - early.of("arrive").first().time == 5000);
}

TEST_CASE("A cue that came early counts once") {
    CHECK(play(awaiting + "/npc signal go\n/npc signal go\n@wait 30000").visits() ==
          Numbers{1, 2, 3, 4, 1});
    CHECK(play(awaiting + "/npc signal go\n/npc restart\n@wait 30000").visits() == Numbers{1});
}

TEST_CASE("One cue releases all who wait for it") {
    const Events events =
        play(awaiting + "/npc spawn key bob route 1\n@wait 5000\n/npc signal GO\n@wait 2500");
    CHECK(events.reply("/npc signal GO") == ok("ann", "bob"));
    CHECK(events.since("/npc signal GO").visits() == Numbers{2, 2});
}

TEST_CASE("A waypoint raises its cue on arrival") {
    const Events events = play(square + R"(
        /npc route 1 tweak 3 signal go dwell 9s
        /npc route 2 1 await go remove
        /npc route 2 2
        /npc spawn route 2
        @wait 9000)");
    CHECK(events.of("despawn").first().time == events.of_npc(1).of("arrive").at(2).time);
}

TEST_CASE("Two NPCs that signal each other without moving take turns by the frame") {
    const Events events =
        play("/npc route 1 1 signal a await b\n/npc route 1 2 signal a await b\n"
             "/npc route 2 1 signal b await a\n/npc route 2 2 signal b await a\n"
             "/npc spawn at 0 0 0 route 1\n/npc spawn at 0 0 0 route 2\n@wait 500");
    CHECK(events.of("arrive").size() == 20);
}

TEST_CASE("signal warns of a cue that nothing uses") {
    CHECK(last_reply(awaiting + "/npc signal goo") == warning("Nothing uses", "meant go"));
    CHECK(last_reply(awaiting + "/npc signal go") == ok("Nobody is waiting"));
    CHECK(last_reply("/npc signal player") == error("cannot be a cue"));
}

TEST_CASE("await player holds until someone on foot is within 128 units") {
    const std::string guide = square + "/npc route 1 tweak 1 await player\n@wait 20000\n";
    CHECK(play(guide + "@at 300 129 0\n@wait 3000").visits() == Numbers{1});
    CHECK(play(guide + "@spectate 300 0 0\n@wait 3000").visits() == Numbers{1});
    CHECK(play(guide + "@as guest\n@at 300 127 0\n@wait 3000").visits() == Numbers{1, 2});
}

TEST_CASE("enter keeps an NPC offstage until its cue, and again after a remove") {
    const Events events = play(square + R"(
        /npc route 1 tweak 2 remove
        /npc edit ann enter go
        @wait 9000
        /npc signal go
        @wait 1000
        /npc signal go
        @wait 20000
        /npc signal go
        @wait 9000)");
    CHECK(events.during("/npc edit ann enter go").of("despawn").size() == 1);
    CHECK(events.during("/npc signal go", 0).of("spawn").first().position == Point{});
    CHECK(events.during("/npc signal go", 1).of("spawn").empty());
    CHECK(events.during("/npc signal go", 2).of("spawn").size() == 1);
    CHECK(events.visits() == Numbers{1, 2, 1, 2});
    CHECK(play("/npc spawn enter go\n/npc edit 1 enter none").of("spawn").size() == 1);
}

TEST_CASE("NPCs that wait for an entrance do not count against the game's bodies") {
    CHECK(last_reply("/npc spawn\n/npc spawn enter go", {"--max-bodies", "1"}) == ok());
    CHECK(last_reply("/npc spawn\n/npc spawn enter go\n/npc edit 2 enter none",
                     {"--max-bodies", "1"}) == error("bodies"));
}

TEST_CASE("Paused between 3 and 4, an NPC stands, and then goes to 4") {
    const Events events = play(
        square +
        "@wait 7000\n/npc pause all\n@bodies\n@wait 60000\n@bodies\n/npc resume ann\n@wait 1000");
    CHECK(events.body(1, 0).position == events.body(1, 1).position);
    CHECK(events.since("/npc pause all").visits() == Numbers{4});
    CHECK(events.of("stall").empty());
}

TEST_CASE("A pause keeps the rest of the dwell, and a cue that comes meanwhile") {
    const Events events =
        play(square + "/npc route 1 tweak 1 dwell 5s remove\n@wait 3000\n/npc pause ann\n"
                      "@wait 20000\n/npc resume\n@wait 9000");
    CHECK(events.of("despawn").first().time - events.of("arrive").first().time == 25'000);
    const Events cued =
        play(awaiting +
             "@wait 3000\n/npc pause ann\n/npc signal go\n@wait 9000\n/npc resume all\n@wait 2500");
    CHECK(cued.visits() == Numbers{1, 2});
    CHECK(cued.since("/npc resume all").visits() == Numbers{2});
}

TEST_CASE("resume wakes a stalled NPC, which otherwise holds") {
    const Events events =
        play(walled + "@wait 3000\n@unwall\n@wait 90000\n/npc resume ann\n@wait 2500");
    CHECK(events.visits() == Numbers{1, 2});
    CHECK(events.since("/npc resume ann").visits() == Numbers{2});
}

TEST_CASE("stuck retry waits longer each time, up to a minute, and tells admins once") {
    const Events events =
        play(walled + "/npc route 1 stuck retry\n@wait 300000\n@unwall\n@wait 63000");
    const Events stalls = events.of("stall");
    Numbers seconds;
    for (std::size_t index = 1; index < 8; ++index) {
        seconds.push_back(
            static_cast<int>((stalls.at(index).time - stalls.at(index - 1).time) / 1000));
    }
    CHECK(seconds == Numbers{2, 4, 8, 16, 32, 60, 60});
    CHECK(events.during("@wait 300000").reply().lines.size() == 1);
    CHECK(events.since("@unwall").visits(1) == Numbers{2});
}

TEST_CASE("stuck skip goes on to the next waypoint, and rests when none can be reached") {
    CHECK(play(walled + "/npc route 1 stuck skip\n@wait 9000").visits(4) == Numbers{1, 3, 4, 1});
    const Events shut_in =
        play(square + "@wall 200 -900 900 900\n/npc route 1 stuck skip\n@wait 60000");
    CHECK(shut_in.visits().empty());
    // Two rounds of the route at once, and then one try after each rest.
    CHECK(shut_in.of("stall").size() > 8);
    CHECK(shut_in.of("stall").size() < 20);
}

TEST_CASE("stuck teleport puts the NPC on the waypoint") {
    const Events events = play(walled + "/npc route 1 stuck teleport\n/npc route 1 tweak 2 dwell "
                                        "2s\n@wait 2100\n@bodies\n@wait 2500");
    CHECK(distance(events.body(1).position, {600, 0, 0}) < 20);
    CHECK(events.visits() == Numbers{1, 2, 3});
}

} // namespace troupe::tests
