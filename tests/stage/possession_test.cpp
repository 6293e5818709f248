// Possessing an NPC, and every way out of it.
#include "tests/support/catch.hpp"
#include "tests/support/fake_host.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

const std::string in_wuher = R"(
    /npc spawn key bar name Wuher at 500 0 0 pose sit
    /npc scene save s
    @as Al admin
    @at 0 300 0
    /npc possess bar
    @walk 800 0 0
    @wait 3000
    )";

} // namespace

TEST_CASE("The possessor moves the NPC and speaks as it, and is back where they stood afterwards") {
    const Events events =
        play(in_wuher + "Hello\n/npc list\n/npc possess off\nMe again\n/npc place back\n@wait "
                        "5000\n@bodies\n/npc why bar\n/npc release bar\n@wait 5000\n@bodies");
    CHECK(events.of("speech").to("admin").texts() == Texts{"Hello"});
    CHECK(events.reply("/npc list") == ok("possessed by Al"));
    CHECK(events.reply("/npc place back") == ok("at 0 300 0"));
    CHECK(events.body(1, 0).position == Point{800, 0, 0});
    CHECK(events.reply("/npc why bar") == ok("standing, on the orders of Al"));
    CHECK(events.body(1, 1).position == Point{500, 0, 0});
    CHECK(events.body(1, 1).emote == "sit");
}

TEST_CASE("Every way out ends a possession, once") {
    const std::string way =
        GENERATE("/npc possess off", "@leave", "@spectate 0 0 99", "@kill bar", "@map other",
                 "/npc scene load s", "/npc remove bar", "/npc restart", "/npc edit bar at 9 9 0",
                 "/npc edit bar wander 99", "@as admin\n/npc undo",
                 "/npc spawn key other\n/npc possess other");
    CAPTURE(way);
    const Events events = play(in_wuher + way + "\n@wait 2000\n@as admin\n/npc list");
    Texts phases;
    for (const Event& event : events.of("possess").of_npc(1)) {
        phases.push_back(event.phase);
    }
    CHECK(phases == Texts{"start", "end"});
    CHECK_THAT(events.reply("/npc list").text, !has("Wuher\"): possessed"));
}

TEST_CASE("A possessed NPC has one possessor, takes no orders, and sets nothing off") {
    const Events events =
        play(in_wuher + "@as admin\n/npc possess 1\n/npc goto bar here\n/npc release all\n/npc "
                        "pause all\n/npc resume\n/npc halt all\n/npc list\n@bodies");
    CHECK(events.reply("/npc possess 1") == error("possessed by Al"));
    CHECK(events.reply("/npc goto bar here") == error("possessed by Al"));
    CHECK(events.reply("/npc list") == ok("possessed by Al"));
    CHECK(play("/npc place p at 700 0 0\n/npc on enter p do narrate Hi\n" + in_wuher)
              .of("speech")
              .empty());
    CHECK(last_reply("/npc spawn enter x\n/npc possess 1") == error("no body"));
    CHECK(last_reply("/npc spawn\n@spectate 0 0 0\n/npc possess 1") == error("spectator"));
}

TEST_CASE("A host that cannot possess says so, and names the other way") {
    FakeHost host;
    host.direct({"spawn"});
    CHECK(host.type("/npc possess 1") == error("cannot", "record as 1"));
}

} // namespace troupe::tests
