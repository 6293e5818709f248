// An evening's event, from start to end.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {

TEST_CASE(
    "A gate scene is merged into the standing cantina, and its messenger plays for two groups") {
    const Stub stub;
    stub.play(R"(
        @map town
        /npc spawn key barfly name Barfly at 100 100 0 pose sit
        /npc spawn key gambler name Gambler at 100 160 0 pose sit
        /npc route 1 1 at 160 100 0 dwell 2s
        /npc route 1 2 at 160 300 0 dwell 2s
        /npc spawn key waiter at 160 200 0 route 1
        /npc scene save cantina
        /npc scene auto cantina
        /npc remove all
        /npc route 1 clear
        /npc route 1 1 at 60 0 0 emote salute say "The gate has fallen!" dwell 2s
        /npc route 1 2 at 600 0 0 remove
        /npc spawn key messenger name Messenger at 600 0 0 speed run enter alarm route 1
        /npc scene save gate)");

    const Events evening = stub.play(R"(
        @map town
        @as first
        @as admin
        @wait 5000
        /npc scene merge gate
        @wait 5000
        /npc signal alarm
        @wait 10000
        @as first
        @leave
        @as second
        @as admin
        /npc signal alarm
        @wait 10000
        @bodies)");
    CHECK(evening.during("@map town").of("spawn").npcs() == Numbers{1, 2, 3});
    CHECK(evening.reply("/npc scene merge gate") == ok("route 1 is now 2", "NPC 1 is now 4"));
    CHECK(evening.of_npc(4).of("spawn").first().time == 10'000);
    CHECK(evening.of_npc(4).of("arrive").first().time == Approx(11'800).margin(100));
    CHECK(evening.of("speech").to("first").texts() == Texts{"The gate has fallen!"});
    CHECK(evening.of("speech").to("second").texts() == Texts{"The gate has fallen!"});
    CHECK(evening.of("despawn").npcs() == Numbers{4, 4});
    CHECK(evening.of("body").npcs() == Numbers{1, 2, 3});
    CHECK(evening.body(1).emote == "sit");
    CHECK(evening.body(2).emote == "sit");
    CHECK(evening.of_npc(3).visits().size() >= 9);
}

} // namespace troupe::tests
