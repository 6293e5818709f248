// The example scenes with scripts and triggers, on the stub.
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

/// No step may be skipped and nobody may stall, of which the admin would be told.
Events play_on_oa_dm1(const std::string& name, const std::string& script) {
    const auto scene = source_folder() / "examples/scenes" / ("oa_dm1_" + name + ".scene");
    Events events = play(script, {"--map", "oa_dm1", "--scene", scene});
    CHECK(events.of("reply").to("admin").reply() == ok("Loaded"));
    return events;
}

Texts heard_by(const Events& events, std::string_view player) {
    return events.of("speech").to(player).texts();
}

} // namespace

TEST_CASE("the cantina's two quarrel in turn when a player comes near") {
    const Events events = play_on_oa_dm1("cantina", R"(
        @as Alice
        @wait 5000
        @at 640 1250 24
        @wait 30000)");
    const Events lines = events.of("speech").to("Alice");
    REQUIRE(lines.npcs() == Numbers{1, 2, 1, 2, 1, 2});
    CHECK(lines.first().time > 5000);
    CHECK(lines.last().time - lines.first().time >= 10'000);
    CHECK(lines.last().text == "Over my dead body. What are you looking at, Alice?");
}

TEST_CASE("the cantina's barman tells a newcomer from a regular, and keeps a tab for each") {
    const std::string visit = "@at 700 1152 24\n@wait 3000\n/talk\n/talk 2\n/talk 2\n/talk 2\n"
                              "/talk 1\n@wait 3000\n@leave\n";
    const Events events = play_on_oa_dm1("cantina", "@as Alice\n" + visit + "@as Bob\n" + visit +
                                                        "@as Alice\n" + visit);
    const Texts first{"A new face. No blasters in here.", "You owe 2 credits."};
    CHECK(heard_by(events, "Bob") == first);
    CHECK(heard_by(events, "Alice") ==
          Texts{first[0], first[1], "Alice! Good to see you again.", "You owe 4 credits."});
}

TEST_CASE("the ambush is unseen until it springs, springs once, and can be fought off") {
    const Events events = play_on_oa_dm1("ambush", R"(
        @as Alice
        @wait 5000
        @at 300 620 24
        @wait 6000
        @bodies
        @hurt thug
        @as Bob
        @at 300 620 24
        @wait 5000)");
    CHECK(events.of("spawn").first().time > 5000);
    CHECK(events.of("spawn").npcs() == Numbers{1, 2});
    CHECK(heard_by(events, "Alice") == Texts{"Your credits, Alice!"});
    for (const int npc : {1, 2}) {
        CHECK(distance(events.body(npc).position, {300, 620, 24}) < 112);
    }
    CHECK(events.of("despawn").npcs() == Numbers{2});
}

TEST_CASE("each player finishes the escort for themselves") {
    const std::string ask = "@at 700 1050 24\n/talk\n/talk 1\n";
    const std::string walk = "@walk 280 1160 24\n@wait 20000\n";
    const Texts thanks{"Here at last. Thank you, Alice!", "Here at last. Thank you, Bob!"};

    SECTION("one after the other") {
        const Events events =
            play_on_oa_dm1("escort", "@as Bob\n" + walk + "@as Alice\n" + ask + walk +
                                         "@use pilgrim\n@as Bob\n" + ask + walk + "@bodies");
        CHECK(heard_by(events, "Bob") ==
              Texts{thanks[0], "I will not forget your help, Alice.", thanks[1]});
        CHECK(distance(events.body(1).position, {760, 1000, 24}) < 16);
    }
    SECTION("or both at once") {
        const Events events =
            play_on_oa_dm1("escort", "@as Alice\n" + ask + "@as Bob\n" + ask + "@as Alice\n" +
                                         walk + "@as Bob\n" + walk);
        CHECK(heard_by(events, "Bob") == thanks);
    }
}

} // namespace troupe::tests
