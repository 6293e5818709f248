// What the stub does for possessions and recordings.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {

TEST_CASE("@at moves a possessed body at once, with its yaw") {
    const Events events = play(R"(
        /npc spawn at 500 0 0
        /npc possess 1
        @at 10 20 0 90
        @bodies
        /npc possess off
        /npc spawn here
        @bodies)");
    CHECK(events.body(1).position == Point{10, 20, 0});
    CHECK(events.body(1).yaw == 90);
    CHECK(events.body(2, 1).position == Point{0, 0, 0});
}

TEST_CASE("A spectator's camera stays where it is put, and the body where it was") {
    const Events events = play(R"(
        /npc spawn at 500 0 0
        /npc possess 1
        @spectate 0 300 0
        /npc spawn here
        @bodies)");
    CHECK(events.body(1).position == Point{500, 0, 0});
    CHECK(events.body(2).position == Point{0, 300, 0});
}

TEST_CASE("A body that jumps gains its height on the way") {
    const Events events = play(R"(
        /npc spawn at 0 0 0
        /npc jump 1 at 300 0 100 speed 150
        @wait 1000
        @bodies)");
    CHECK(events.body(1).position.z > 40);
    CHECK(events.body(1).position.z < 60);
}

} // namespace troupe::tests
