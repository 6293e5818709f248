// Variables, and conditions on them.
#include "tests/support/catch.hpp"
#include "tests/support/town.hpp"

namespace troupe::tests {

namespace {

bool holds(Town& town, const std::string& condition) {
    town.direct({"rule maya edit test if \"" + condition + '"'});
    return town.get("maya.destination") == "inn";
}

} // namespace

TEST_CASE("Variables are set, read and unset") {
    Town town{{"set Maya.Mood Very Glad"}};
    CHECK(town.npc("get maya.mood").lines.back().ends_with("= ^3Very Glad^7^8.^7"));
    CHECK(town.npc("get") == ok("maya.mood = Very Glad"));
    town.direct({"unset maya.mood"});
    CHECK(town.npc("get maya.mood").lines.back().ends_with("= ^3^7^8.^7"));
    CHECK(town.npc("set text " + std::string(256, 'x')) == error("255 bytes"));
    CHECK(town.npc("set 5 five") == error("variable"));
}

TEST_CASE("Of the variables that Troupe keeps, only the profile can be set") {
    Town town;
    for (const std::string name :
         {"time.hour", "time.day", "time.weekday", "time.daypart", "maya.location", "maya.spot",
          "maya.destination", "quest.a.state", "quest.a.step"}) {
        CHECK(town.npc("set " + name + " 1") == error(name, "cannot be set"));
        CHECK(town.npc("unset " + name) == error(name));
        CHECK(town.npc("interact maya add set " + name + " 1") == error(name));
    }
    CHECK(town.npc("set bob.routineMode x") == error("bob"));
    town.direct({"set maya.routineMode fired"});
    CHECK(town.get("MAYA.routinemode") == "fired");
}

TEST_CASE("Conditions compare and join") {
    Town town{{"rule maya add id test place inn", "set gold 10", "set title \"The Baker's Wife\"",
               "set word abc", "set half 0,5", "set mood \"Ärger Я\""}};
    for (const char* condition : {"",
                                  "gold == 10.0",
                                  "gold>9",
                                  "half > 0,4",
                                  "mood == 'äRGER я'",
                                  "gold >= 10",
                                  "gold <= 10",
                                  "gold < 11",
                                  "gold != 9",
                                  "GOLD == 1e1",
                                  "unset == 0",
                                  "unset == ''",
                                  "unset < 1",
                                  "title == 'the baker's wife'",
                                  "title CONTAINS baker",
                                  "word != 0",
                                  "word < abd",
                                  "word > AB",
                                  "not gold == 1",
                                  "not(not(gold == 10))",
                                  "gold == 1 and gold == 2 or gold == 10",
                                  "gold == 10 or gold == 1 and gold == 2",
                                  "time.weekday == Monday",
                                  "time.weekday < sun",
                                  "time.hour == 8am",
                                  "time.daypart == morning",
                                  "time.day == 1",
                                  "notes == 0 and order == 0",
                                  "quest.x.state == notstarted"}) {
        CAPTURE(condition);
        CHECK(holds(town, condition));
    }
    for (const char* condition :
         {"gold < 9", "gold > 10", "gold != 10", "unset == x", "word == 0", "word < 5", "word >= 5",
          "title contains cook", "not gold == 10 and gold == 1",
          "(gold == 10 or gold == 1) and gold == 2",
          "maya.location == bakery and (gold >= 5 or time.weekday == sun)"}) {
        CAPTURE(condition);
        CHECK(!holds(town, condition));
    }
}

TEST_CASE("A bad condition gets its position, and changes nothing") {
    Town town;
    for (const auto& [condition, position] :
         std::vector<std::pair<std::string, std::string>>{{"gold", "5, its end"},
                                                          {"gold = 5", "6, at '='"},
                                                          {"gold >=", "8, its end"},
                                                          {"gold == and x == 1", "9, at 'and'"},
                                                          {"5 < gold", "1, at '5'"},
                                                          {"(gold == 5", "11, its end"},
                                                          {"gold == 5)", "10, at ')'"},
                                                          {"a == two words", "10, at 'words'"},
                                                          {"a == 'open", "11, its end"},
                                                          {"a == é && b == 1", "8, at '&&'"},
                                                          {"a == 1 or", "10, its end"},
                                                          {"time.weekday == caturday", "17,"},
                                                          {"time.hour > noon", "13,"},
                                                          {"gold > 1,000", "8,"},
                                                          {"time.hour contains 1", "20,"}}) {
        CHECK(town.npc("rule maya add place inn if \"" + condition + '"') ==
              error("position " + position));
    }
    CHECK(town.npc("rule maya") == ok("no rules"));
}

TEST_CASE("Conditions go 32 deep") {
    Town town{{"rule maya add id test place inn"}};
    const auto nested = [](std::size_t depth, const std::string& opening) {
        std::string text;
        for (std::size_t level = 0; level < depth; ++level) {
            text += opening;
        }
        return text + "a == 0" + std::string(opening.ends_with('(') ? depth : 0, ')');
    };
    for (const char* opening : {"(", "not ", "not (", "b == 1 or a == 0 and ("}) {
        CHECK(holds(town, nested(32, opening)));
        CHECK(town.npc("rule maya edit test if \"" + nested(33, opening) + '"') ==
              error("32 deep"));
    }
    CHECK(town.npc("rule maya edit test if \"" + std::string(1900, '(') + '"') == error("32 deep"));
}

TEST_CASE("An NPC acts on another's whereabouts") {
    Town town{{"spawn key bob at 0 0 0", "rule bob add if \"maya.location == bakery\" place bakery",
               "rule maya add if \"open == 1\" place bakery", "set open 1"}};
    CHECK(town.run(1000).of_npc(2).of("walk").empty());
    CHECK(town.run(4000).of("arrive").npcs() == Numbers{1, 2});
    town.direct({"edit maya key mia"});
    CHECK(town.get("bob.destination") == "bakery");
    town.direct({"remove mia"});
    CHECK(town.get("bob.destination").empty());
}

TEST_CASE("NPCs who can never settle are each chosen once a frame") {
    Town town{{"spawn key bob at 0 0 0", "rule bob add if \"maya.destination == inn\" place inn",
               "rule maya add if \"bob.destination != inn\" place inn", "fallback bob place park",
               "fallback maya place park", "time set 9"}};
    std::size_t walks = 0;
    for (int frame = 0; frame < 20; ++frame) {
        const Events orders = town.frame().of("walk");
        CHECK(orders.of_npc(1).size() <= 1);
        CHECK(orders.of_npc(2).size() <= 1);
        walks += orders.size();
    }
    CHECK(walks >= 20);
}

TEST_CASE("Two NPCs who avoid each other settle") {
    Town town{{"spawn key bob at 0 0 0",
               "rule bob add time 9-10 if \"maya.destination != inn\" place inn",
               "rule maya add time 9-10 if \"bob.destination != inn\" place inn",
               "time set 9 walk"}};
    CHECK(town.run(5000).places() == Texts{"inn"});
}

} // namespace troupe::tests
