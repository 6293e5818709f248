// NPCs that live as data while no player is near.
#include "tests/support/catch.hpp"
#include "tests/support/habit_town.hpp"
#include "tests/support/stub.hpp"

#include <fmt/core.h>

namespace troupe::tests {

TEST_CASE(
    "An NPC with a routine has a body only while a player is near, without flicker at the edge") {
    HabitTown town;
    town.direct({"rule maya add place inn emote sit", "spawn key plain at 0 0 0", "time set 9"});
    const auto after_moving_to = [&](double x) {
        town.admin().position.x = x - 300;
        return town.run(500);
    };
    CHECK(after_moving_to(2300).of("despawn").npcs() == Numbers{1});
    CHECK(town.npc("why maya") == ok("at inn", "without a body", "within 2048 units"));
    CHECK(town.get("maya.location") == "inn");
    CHECK(after_moving_to(2060).of("spawn").empty());
    const Events coming = after_moving_to(2040);
    CHECK(coming.of("spawn").first().position == Point{-300, 0, 0});
    CHECK(coming.emotes() == Texts{"sit start"});
    for (const double x : {2060, 2040, 2100, 2000}) {
        CHECK(after_moving_to(x).empty());
    }
    after_moving_to(9000);
    town.configure("presence_range", "0");
    CHECK(town.run(500).of("spawn").npcs() == Numbers{1});
}

TEST_CASE("As data it takes the time that the walk would, and its variables are as true") {
    const auto day_of = [](double admin_x) {
        HabitTown town;
        town.admin().position.x = admin_x;
        town.direct({"route 1 1 at 0 -300 0 dwell 1s", "route 1 2 at 600 -300 0 signal done",
                     "spawn key bob at 0 0 0", "rule bob add follow maya",
                     "rule maya add place bakery patrol 1 speed 100"});
        town.run(2000);
        CHECK(Texts{town.get("maya.destination"), town.get("maya.location")} ==
              Texts{"bakery", ""});
        Events arrivals = town.run(15'000).of("arrive");
        CHECK(town.get("maya.location") == "bakery");
        CHECK(town.body_count() == (admin_x == 0 ? 2 : 0));
        town.admin().position.x = 0;
        town.run(300);
        CHECK(distance(town.position(1), town.position(2)) < 160);
        return arrivals;
    };
    const Events seen = day_of(0);
    const Events unseen = day_of(99'999);
    REQUIRE(unseen.visits() == seen.visits());
    CHECK(unseen.visits() == Numbers{0, 1, 2});
    CHECK(unseen.first().time == Approx(seen.first().time).margin(50));
    CHECK(unseen.last().time == Approx(seen.last().time).epsilon(0.05));
}

TEST_CASE("It gets its body in the middle of a walk, and walks on") {
    HabitTown town;
    town.direct({"place far at 6000 0 0", "rule maya add place far"});
    CHECK(town.run(20'000).of("despawn").size() == 1);
    town.admin().position.x = 4000;
    const Events events = town.run(21'000);
    CHECK(events.of("spawn").first().position.x == Approx(3000).margin(50));
    CHECK(events.of("arrive").first().time == Approx(39'700).margin(100));
}

TEST_CASE("One whose body the host takes away goes on from where it was") {
    HabitTown town;
    town.direct({"place far at 1500 0 0", "rule maya add place far"});
    town.run(4000);
    town.body(1).frozen = true;
    town.body(1).report.status = TROUPE_BODY_LOST;
    CHECK(town.run(2000).of("spawn").first().position.x == Approx(600).margin(10));
}

TEST_CASE("The nearest have bodies when the host is short of them") {
    HabitTown town;
    town.body_limit = 4;
    std::string scene = "spawn at 5000 0 0\n";
    for (int npc = 2; npc <= 100; ++npc) {
        scene += fmt::format("spawn id {0} at 0 0 0\nrule {0} add at {0}00 0 0\n", npc);
    }
    town.data.write("scenes/street.scene", scene);
    std::size_t most_bodies = 0;
    town.on_event = [&](const Event&) { most_bodies = std::max(most_bodies, town.body_count()); };
    CHECK(town.caused_by({"scene load street"}).of("spawn").npcs() == Numbers{1, 2, 3, 4});
    town.admin().position.x = 5000;
    CHECK(town.run(500).of("spawn").npcs() == Numbers{50, 49, 51});
    town.admin().position.x = 5060;
    CHECK(town.run(500).empty());
    CHECK(most_bodies == 4);

    CHECK(town.caused_by({"spawn id 200 at 0 0 0"}).of("spawn").npcs() == Numbers{200});
    CHECK(most_bodies == 4);
    town.direct({"undo", "edit 2 routine off", "edit 3 routine off", "edit 4 routine off"});
    CHECK(town.npc("edit 5 routine off") == error("bodies for 4"));
    town.run(500);
    CHECK(town.body_count() == 4);
    CHECK(town.body(4).npc == 4);
}

TEST_CASE("As data it stalls at a wall, and gets no body inside one") {
    const Events events = play(R"(
        @at 0 9000 0
        @wall 900 -100 1100 100
        /npc place far at 1000 0 0
        /npc spawn key ann at 0 0 0
        /npc rule ann add place far
        @wait 4000
        /npc list
        @unwall
        /npc resume ann
        @wait 4000
        @wall 500 -100 700 100
        @at 0 0 0
        @wait 300)");
    CHECK(events.reply("/npc list") == ok("stalled on the way to far (no path), without a body"));
    CHECK(events.of("spawn").last().position == Point{1000, 0, 0});
}

} // namespace troupe::tests
