// Edits that reach an NPC in the middle of what it does.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {

TEST_CASE("A dwell that is cut short still ends its emote") {
    const std::string command =
        GENERATE("/npc edit 1 route none", "/npc edit 1 route 1", "/npc route 1 clear");
    const Events events = play(R"(/npc route 1 1 at 0 0 0 dwell 5s emote sit exit
                                  /npc route 1 2 at 300 0 0
                                  /npc spawn at 0 0 0 route 1
                                  @wait 1000
                                  )" +
                               command);
    CHECK(events.during(command).emotes() == Texts{"sit exit"});
}

TEST_CASE("A pose or a yaw takes effect even when it is the stored one") {
    const Events events = play(R"(/npc route 1 1 at 0 0 0
                                  /npc route 1 2 at 300 0 0
                                  /npc spawn pose sit
                                  /npc spawn at 0 0 0 yaw 180 route 1
                                  @wait 1000
                                  /npc emote 1 none
                                  /npc edit 1 pose sit
                                  /npc edit 2 route none yaw 180
                                  @bodies)");
    CHECK(events.body(1).emote == "sit");
    CHECK(events.body(2).yaw == 180);
}

} // namespace troupe::tests
