// Whom an NPC stops for, and who must be in sight.
#include "tests/support/catch.hpp"
#include "tests/support/town.hpp"

namespace troupe::tests {
namespace {

/// Maya walks east from 0 0 0, and has a menu. The admin stands 100 units north of her.
struct Street : Town {
    Street()
        : Town{{"route 1 1 at 900 0 0", "route 1 2 at 0 0 0", "edit maya route 1",
                "menu maya add Hello say Hi"}} {
        admin().position.y = 100;
    }

    void press_use() {
        const troupe_player from = admin().observed();
        plugin().use(instance(), &from, body(1).report.id);
    }
};

bool blind(Point /*from*/, Point /*to*/) {
    return false;
}

} // namespace

TEST_CASE("An NPC stops and faces whoever talks to it, until 20 quiet seconds pass") {
    Street street;
    const Events opening = street.record([&] { street.type("/talk"); });
    CHECK(opening.of("face").last().yaw == Approx(90));
    street.run(15'000);
    CHECK(street.npc("why maya") == ok("talking to a player while walking", "20 seconds"));
    CHECK(street.type("/talk 1") == ok());
    street.admin().position = {-100, 0, 0};
    CHECK(street.run(19'500).of("face").last().yaw == Approx(180));
    CHECK(street.position(1) == Point{});
    const Events rest = street.run(7000);
    CHECK(rest.visits() == Numbers{1});
    CHECK(street.events.of("stall").empty());
}

TEST_CASE("A talk ends when the last who talks walks off, spectates or leaves") {
    Street street;
    FakePlayer& guest = street.join("guest");
    street.type("/talk", guest);
    street.press_use();
    street.admin().position.y = 200;
    CHECK(street.run(1000).of("walk").empty());
    SECTION("walks off") {
        guest.position.y = 200;
    }
    SECTION("spectates") {
        guest.flags = TROUPE_PLAYER_SPECTATOR;
    }
    SECTION("leaves") {
        street.players.pop_back();
    }
    CHECK(street.frame().of("walk").size() == 1);
}

TEST_CASE("A talk keeps the rest of a dwell, and a routine waits for its end") {
    Street street;
    street.direct({"route 1 tweak 2 dwell 3s yaw 10", "edit maya start 2 route 1"});
    street.run(1000);
    street.type("/talk");
    street.run(10'000);
    SECTION("dwell") {
        street.admin().position.y = 900;
        const Events after = street.run(1800);
        CHECK(after.of("face").last().yaw == Approx(10));
        CHECK(after.of("walk").empty());
        CHECK(street.run(500).of("walk").size() == 1);
    }
    SECTION("routine") {
        street.direct({"rule maya add place inn"});
        CHECK(street.run(9000).of("walk").empty());
        CHECK(street.run(4000).places() == Texts{"inn"});
    }
}

TEST_CASE("An answer that sends the NPC somewhere ends the talk") {
    Street street;
    street.direct({"route 1 tweak 2 await go", "edit maya start 2 route 1",
                   "menu maya add Lead signal go", "menu maya add Drink set thirst 1",
                   "rule maya add if \"thirst == 1\" place inn"});
    street.run(500);
    street.type("/talk");
    street.type(GENERATE("/talk 2", "/talk 3"));
    street.run(1000);
    CHECK(distance(street.position(1), {}) > 100);
}

TEST_CASE("A pause outlasts a talk, and no greeting follows one") {
    Street street;
    SECTION("pause") {
        street.type("/talk");
        street.direct({"pause maya"});
        street.type("/talk");
        CHECK(street.run(30'000).of("walk").empty());
    }
    SECTION("greeting") {
        street.direct({"edit maya greet 150"});
        street.frame();
        street.type("/talk");
        street.run(21'000);
        CHECK(street.position(1).x > 100);
    }
}

TEST_CASE("An NPC keeps its facing for a player who stands very close") {
    Street street;
    street.admin().position = {-3, 1, 0};
    street.direct({"edit maya route none greet 100"});
    street.run(500);
    street.type("/talk");
    street.run(500);
    CHECK(street.events.of("face").empty());
}

TEST_CASE("Only an NPC in sight answers, but for the use key") {
    Street street;
    street.type("/talk");
    street.sees = blind;
    CHECK(street.type("/talk 1") == error("Nobody near"));
    CHECK(street.type("/talk") == error("Nobody near"));
    street.press_use();
    CHECK(street.type("/talk 1") == ok("Hello"));
    street.direct({"spawn key bob name Bob at 0 250 0", "interact bob default say B"});
    street.sees = [](Point, Point to) { return to.y > 200; };
    CHECK(street.type("/talk") == ok("Bob"));
}

TEST_CASE("greet and await player need the player in sight") {
    Street street;
    street.sees = blind;
    SECTION("greet") {
        street.direct({"edit maya route none yaw 0 greet 150"});
        CHECK(street.run(2000).of("face").empty());
        street.sees = nullptr;
        CHECK(street.run(400).of("face").last().yaw == Approx(90));
        street.sees = blind;
        CHECK(street.run(1500).of("face").last().yaw == Approx(0));
    }
    SECTION("await player") {
        street.direct({"route 1 tweak 2 await player", "edit maya start 2 route 1"});
        CHECK(street.run(2000).of("walk").empty());
        street.sees = nullptr;
        CHECK(street.run(400).of("walk").size() == 1);
    }
}

TEST_CASE("A crowd of greeters behind a wall asks few questions, and each gets its turn") {
    Town town;
    constexpr int crowd = 300;
    int questions = 0;
    town.sees = [&](Point, Point) { return ++questions < 0; };
    town.direct(Texts(crowd, "spawn at 100 0 0 greet 200"));
    town.run(1000);
    for (int frame = 0; frame < 20; ++frame) {
        questions = 0;
        town.frame();
        CHECK(questions <= 26);
    }
    town.sees = nullptr;
    CHECK(town.run(1000).of("face").size() == crowd);
}

TEST_CASE("this is the NPC under the crosshair, or else the nearest within 30 degrees, in sight") {
    Town town{{"remove maya", "spawn key far at 5000 100 0"}};
    town.admin().yaw = 90;
    CHECK(town.npc("remove this") == error("no NPC in front of you"));
    town.direct({"spawn key wide at 60 100 0"});
    CHECK(town.npc("why this") == error());
    town.direct({"spawn key slight at 40 800 0", "spawn key near at -100 200 0"});
    CHECK(town.npc("why this") == ok("(near)"));
    town.direct({"spawn key aimed at 10 900 0"});
    CHECK(town.npc("why this") == ok("(aimed)"));
    town.sees = [](Point, Point to) { return to.y == 800; };
    CHECK(town.npc("why this") == ok("(slight)"));
    town.sees = blind;
    CHECK(town.npc("remove this") == error("in sight"));
}

} // namespace troupe::tests
