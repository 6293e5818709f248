// What players do: talking, and reading calendars.
#include "tests/support/catch.hpp"
#include "tests/support/town.hpp"

namespace troupe::tests {

namespace {

Texts said_to(Town& town, const FakePlayer& player, const std::string& line) {
    return town.record([&] { town.type(line, player); }).of("speech").to(player.name).texts();
}

} // namespace

TEST_CASE("Talking runs the first case that holds, or shows the menu, or runs the default") {
    Town town{{"interact maya default say Hm", "menu maya add Bread if \"open == 1\" say Here",
               "interact maya add if \"rude >= 1\" say Go",
               "interact maya add if \"rude >= 2\" say Never"}};
    const FakePlayer& guest = town.join("guest");
    CHECK(said_to(town, guest, "/talk") == Texts{"Hm"});
    town.direct({"set open 1"});
    CHECK(town.type("/TALK", guest) == ok("1: \"Bread"));
    CHECK(said_to(town, guest, "/talk 1") == Texts{"Here"});
    town.direct({"set rude 2"});
    CHECK(said_to(town, guest, "/talk") == Texts{"Go"});
    CHECK(town.type("/talk 1", guest) == error());
    CHECK(town.type("/talking", guest).kind == "none");
    CHECK(town.type("/npc set rude 0", guest) == error("permission"));
}

TEST_CASE("Actions run in order and may repeat, and are no undo step") {
    Town town{{"spawn key bob at 900 0 0 enter bell", "rule maya add if \"gold == 2\" absent",
               "interact maya default say One emote wave set gold 1 set gold 2 say \"Two 100% {}\" "
               "signal bell "
               "quest q start quest q step s set maya.routineMode x"}};
    const FakePlayer& guest = town.join("guest");
    const Events events = town.record([&] {
        town.plugin().use(town.instance(), std::array{guest.observed()}.data(),
                          town.body(1).report.id);
    });
    CHECK(events.of("speech").to("guest").texts() == Texts{"One", "Two 100% {}"});
    CHECK(events.emotes() == Texts{"wave start"});
    CHECK(events.of("spawn").npcs() == Numbers{2});
    CHECK(Texts{town.get("gold"), town.get("quest.q.step"), town.get("maya.routineMode")} ==
          Texts{"2", "s", "x"});
    CHECK(town.run(100).of("despawn").npcs() == Numbers{1});
    CHECK(town.npc("undo") == ok("interact maya default"));
    CHECK(town.get("gold") == "2");
}

TEST_CASE("A menu's numbers mean what the player has read") {
    Town town{
        {"menu maya add First if \"done == 0\" say A set done 1", "menu maya add Second say B"}};
    FakePlayer& guest = town.join("guest");
    CHECK(town.type("/talk", guest) == ok("1: \"First", "2: \"Second"));
    CHECK(said_to(town, guest, "/talk 1") == Texts{"A"});
    CHECK(town.type("/talk 1", guest) == error("no longer"));
    CHECK(town.type("/talk 3", guest) == error("no entry"));
    CHECK(said_to(town, guest, "/talk 2") == Texts{"B"});
    CHECK(town.type("/talk", guest) == ok("1: \"Second"));
    guest.position.x = 1000;
    CHECK(town.type("/talk 1", guest) == error("Nobody near"));
    CHECK(town.type("/talk", guest) == error("Nobody near"));
}

TEST_CASE("The nearest NPC with something to say answers, and only to a player on foot") {
    Town town{{"spawn key bob name Bob at 100 0 0", "spawn key mute at 90 0 0",
               "interact maya default say M", "interact bob default say B"}};
    FakePlayer& guest = town.join("guest");
    guest.position.x = 90;
    CHECK(said_to(town, guest, "/talk") == Texts{"B"});
    const troupe_body_id gone = town.body(2).report.id;
    town.direct({"remove bob"});
    const troupe_player seen = guest.observed();
    CHECK(town.record([&] {
                  town.plugin().use(town.instance(), &seen, gone);
                  town.plugin().use(town.instance(), &seen, {999, 1});
                  town.plugin().use(town.instance(), &seen, town.body(3).report.id);
              })
              .empty());
    guest.flags = TROUPE_PLAYER_SPECTATOR;
    CHECK(town.type("/talk", guest) == error("on foot"));
}

TEST_CASE("A player who talks again and again floods nobody else") {
    Town town{{"interact maya default say Hm"}};
    const FakePlayer& guest = town.join("guest");
    for (int frame = 0; frame < 30; ++frame) {
        town.frame();
        town.type("/talk", guest);
    }
    CHECK(town.events.of("speech").to("guest").size() == 30);
    CHECK(town.events.of("speech").to("admin").size() == 6);
}

TEST_CASE("Cases and entries are shown and deleted") {
    Town town{{"interact maya add say A", "interact maya add if \"x == 1\" say B quest q step 2",
               "menu maya add \"Any work?\" set x \"two words\""}};
    CHECK(town.npc("interact maya delete 1") == ok("say A"));
    CHECK(town.npc("interact maya") == ok("1: if \"x == 1\" say B quest q step 2"));
    CHECK(town.npc("menu maya") == ok("1: \"Any work?\" set x \"two words\""));
    CHECK(town.npc("menu maya delete 2") == error("no menu entry"));
    for (const char* actions : {"", "if \"x == 1\"", "set x", "quest q", "quest q begin",
                                "quest q step", "emote dance"}) {
        CHECK(town.npc(std::string{"interact maya add "} + actions) == error());
    }
}

TEST_CASE("A calendar has a row for each daypart, or for each weekday") {
    Town town{{"edit maya calendar on", "place bakery name \"The Bakery\"",
               "rule maya add time 7-14 days mon-fri place bakery",
               "rule maya add daypart night days mon place inn", "fallback maya absent"}};
    const FakePlayer& guest = town.join("guest");
    CHECK(town.type("/calendar maya", guest) == ok("morning: away, from 07:00 The Bakery.",
                                                   "afternoon: The Bakery, from 14:00 away.",
                                                   "evening: away.", "night: inn."));
    const Reply week = town.type("/calendar MAYA week", guest);
    CHECK(week == ok("Sunday: morning away; afternoon away; evening away; night away."));
    CHECK(week.lines.size() == 8);
    town.direct({"edit maya name \"^2Old Maya\"", "time off"});
    CHECK(town.type("/calendar \"old maya\" day", guest) == ok("No clock", "away"));
}

TEST_CASE("Hidden and unknown NPCs get the same answer") {
    Town town;
    const FakePlayer& guest = town.join("guest");
    const Reply unknown = town.type("/calendar nobody", guest);
    CHECK(unknown == error());
    for (const std::string hidden : {"maya", "1", "mayo", "this", "2"}) {
        CHECK(town.type("/calendar " + hidden, guest).lines == unknown.lines);
    }
}

TEST_CASE("Until morning, a calendar's night is the one that is running") {
    Town town{
        {"edit maya calendar on", "rule maya add time 22-6 days fri place inn", "time set 3"}};
    CHECK(town.type("/calendar maya") == ok("night: around"));
    town.direct({"time set sat"});
    CHECK(town.type("/calendar maya") == ok("night: inn"));
    CHECK(town.npc("place inn timeline") == ok("night: NPC 1"));
    CHECK(town.type("/calendar maya month") == error("'month' for the last word", "day or week"));
}

} // namespace troupe::tests
