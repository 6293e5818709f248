// Importing HyCitizens files.
#include "tests/support/catch.hpp"
#include "tests/support/property.hpp"
#include "tests/support/town.hpp"

namespace troupe::tests {

namespace {

const std::string schedule = R"({"scheduleConfig": {
  "fallbackMode": "USE_BASE_BEHAVIOR", "defaultLocationId": "Yard",
  "locations": [
    {"id": "Yard", "name": "The Yard", "worldUUID": "w", "position": {"x": 2, "y": 1, "z": -3},
     "rotation": {"x": 0, "y": 3.14159265, "z": 0}}],
  "entries": [
    {"id": "plain", "locationId": "Yard"},
    {"id": "full", "name": "Sweep", "enabled": false, "priority": 3, "startTime24": -4, "endTime24": 99,
     "locationId": "Yard", "activityType": "WANDER", "wanderRadius": 0.2, "arrivalRadius": 0.1,
     "travelSpeed": 20, "arrivalAnimationName": "Wave"}]}})";

const std::string citizens = R"({"citizens": {
  "a1": {"name": "Ida Finn", "model-world-uuid": "w", "position": {"x": 1, "y": 0, "z": 1},
    "schedule": {"enabled": true, "fallback-mode": "HOLD_LAST_SCHEDULE_STATE",
      "locations": {"count": 1.0, "0": {"id": "l1", "name": "Inn", "position": {"x": 9, "y": 0, "z": 0}},
                    "1": {"id": "stale", "name": "Stale"}},
      "entries": {"count": 1, "0": {"id": "e1", "name": "Rounds", "location-id": "l1",
                                    "activity-type": "PATROL", "patrol-path-name": "Sea Wall"}}}},
  "a2": {"name": "Ida Finn", "position": {"x": 2, "y": 0, "z": 1}, "movement": {"type": "WANDER", "wander-radius": 2},
    "schedule": {"enabled": false, "fallback-mode": "GO_TO_DEFAULT_LOCATION_IDLE", "default-location-id": "l2",
      "locations": {"count": 1, "0": {"id": "l2", "name": "Inn", "position": {"x": 7, "y": 0, "z": 0}}},
      "entries": {"count": 1, "0": {"id": "e2", "activity-type": "FOLLOW_CITIZEN", "follow-citizen-id": "a1",
                                    "start-time-24": 22.5, "end-time-24": 2}}}}},
  "paths": {"Sea Wall": {"loop-mode": "PING_PONG", "waypoints": {"count": 2,
    "0": {"x": 0, "y": 0, "z": 0, "pause": 1.5}, "1": {"x": 4, "y": 0, "z": 0}}}}})";

std::string with(std::string text, const std::string& part, const std::string& replacement) {
    return text.replace(text.find(part), part.size(), replacement);
}

Reply import(Town& town, const std::string& text, const std::string& npc = "maya") {
    town.data.write("import/file.json", text);
    return town.npc("import file.json " + npc);
}

/// A data file with one citizen, Bo, who has those members too, and the path quay.
std::string bo_with(const std::string& members, const std::string& name = "Bo") {
    return R"({"citizens": {"a": {"name": "Al", "position": {"x": 0, "y": 0, "z": 0}},
      "b": {"name": ")" +
           name + R"(", "position": {"x": 1, "y": 0, "z": 0}, )" + members + R"(}},
      "paths": {"quay": {"waypoints": [{"x": 0, "y": 0, "z": 0}, {"x": 4, "y": 0, "z": 0}]}}})";
}

} // namespace

TEST_CASE("A schedule block goes to the NPC that is named") {
    Town town;
    CHECK(import(town, schedule) == ok("1 place", "2 rules"));
    const std::string stage = saved(town);
    CHECK_THAT(stage, has("place yard at 64 96 32 yaw 270 name \"The Yard\"\n") &&
                          has("rule 1 add id plain time 08:00-17:00 place yard speed walk\n") &&
                          has("rule 1 add id full name \"Sweep\" time 00:00-24:00 priority 3 "
                              "enabled off place yard "
                              "wander 32 radius 8 speed 300 emote wave\n") &&
                          has("fallback 1 base via yard\n"));
    CHECK(town.get("maya.destination") == "yard");
    CHECK(import(town, schedule) == ok("already"));
    CHECK(saved(town) == stage);
    CHECK(town.npc("undo") == ok("import"));
    CHECK(town.npc("rule maya") == ok("no rules"));
    CHECK(import(town, schedule, "") == error("<npc>"));
}

TEST_CASE("A data file brings its citizens and paths, with keys from their names") {
    Town town;
    CHECK(import(town, citizens, "") == ok("2 NPCs", "2 places", "1 route", "2 rules"));
    const std::string stage = saved(town);
    for (const char* line :
         {"route 1 name sea-wall\nroute 1 1 at 0 0 0 dwell 1500\nroute 1 2 at 128 0 0\nroute 1 "
          "pingpong\n",
          "spawn id 2 key ida-finn name \"Ida Finn\" at 32 -32 0 yaw 90\n",
          "spawn id 3 key ida-finn-2 name \"Ida Finn\" at 64 -32 0 yaw 90 wander 64 routine off\n",
          "place inn at -300 0 0", "place inn-2 at 288 0 0", "place inn-3 at 224 0 0",
          "rule 2 add id rounds name \"Rounds\" time 08:00-12:00 place inn-2 patrol 1 speed "
          "walk\nfallback 2 hold\n",
          "rule 3 add id entry time 22:30-02:00 follow 2 speed walk\nfallback 3 place inn-3\n"}) {
        CHECK_THAT(stage, has(line));
    }
    CHECK_THAT(stage, !has("stale"));
    CHECK(import(town, citizens, "") == ok("already"));
    CHECK(saved(town) == stage);
}

TEST_CASE("A file that was typed by hand is read as it was meant") {
    Town town;
    REQUIRE(import(town, schedule) == ok());
    for (const auto& [part, replacement] : std::vector<std::pair<std::string, std::string>>{
             {R"("locationId": "Yard")", R"("locationId": "YARD")"},
             {R"("locationId": "Yard")", R"("locationId": " Yard ")"},
             {R"("WANDER")", R"("wander ")"},
             {R"("priority": 3)", R"("priority": " 3")"},
             {R"("x": 0,)", R"("x": "0.0", "locked": "false",)"}}) {
        CAPTURE(replacement);
        CHECK(import(town, with(schedule, part, replacement)) == ok("already"));
    }
}

TEST_CASE("An entry is never sent to a location that it may not mean") {
    Town town;
    const std::string file = R"({"locations": [
        {"name": "Shed", "position": {"x": 1, "y": 0, "z": 0}},
        {"id": "well", "position": {"x": 2, "y": 0, "z": 0}},
        {"id": "Well", "position": {"x": 3, "y": 0, "z": 0}}],
      "entries": [{"id": "a"}, {"id": "b", "locationId": "WELL"}, {"id": "c", "locationId": "Well"}]})";
    CHECK(import(town, file) == warning("1 rule", "entries.0.locationId", "entries.1.locationId"));
    CHECK_THAT(saved(town), has("id c time 08:00-17:00 place well-2") && !has("via"));
}

TEST_CASE("Keys keep the letters that had accents, however those were written") {
    const std::string name =
        GENERATE(as<std::string>{}, R"(Zo\u00eb Caf\u00e9)", R"(Zoe\u0308 Cafe\u0301)");
    Town town;
    CHECK(import(town, with(citizens, "Ida Finn", name), "") == ok("2 NPCs"));
    CHECK_THAT(saved(town), has("key zoe-cafe name"));
}

TEST_CASE("An import reports each thing that it could not carry over") {
    Town town;
    for (
        const auto& [part, replacement, report] : std::vector<std::array<std::string, 3>>{
            {"\"priority\": 3", "\"arrivalAnimationSlot\": 2", "entries.1.arrivalAnimationSlot"},
            {"\"Wave\"", "\"Juggle\"", "no emote 'juggle'"},
            {"\"WANDER\"", "\"SWIM\"", "'swim' is unknown"},
            {"\"WANDER\"", "\"PATROL\", \"patrolPathName\": \"quay\"", "'quay'"},
            {"\"WANDER\"", "\"FOLLOW_CITIZEN\", \"followCitizenId\": \"zed\"", "'zed'"},
            {"\"plain\", \"locationId\": \"Yard\"", "\"plain\", \"locationId\": \"x\"", "left out"},
            {"\"priority\": 3", "\"weather\": \"rain\"", "Not carried over: weather"},
            {"\"locations\": [",
             R"("locations": [{"id": "b", "worldUUID": "v", "position": {"x": 0, "y": 0, "z": 0}},)",
             "2 worlds"}}) {
        CHECK(import(town, with(schedule, part, replacement)) == warning("Imported", report));
    }
}

TEST_CASE("A bad import gets its position, and changes nothing") {
    Town town;
    const std::string before = saved(town);
    for (const auto& [text, position] : std::vector<std::pair<std::string, std::string>>{
             {with(schedule, "\"priority\": 3,", "\"priority\": 3"), "line 8, column"},
             {with(schedule, "\"priority\": 3", "\"priority\": \"high\""), "entries.1.priority"},
             {with(schedule, "\"priority\": 3", "\"priority\": 3, \"priority\": 4"), "twice"},
             {with(schedule, "\"x\": 2,", "\"x\": 2e9,"), "locations.0"},
             {with(schedule, "\"x\": 2,", ""), "position.x"},
             {with(schedule, "Sweep", "Sweep\\nremove all"), "control character"},
             {"", "line 1"},
             {"[1]", "object"},
             {"{}", "neither"},
             {std::string(100'000, '['), "64 deep"}}) {
        CHECK(import(town, text) == error(position, "Nothing was imported"));
    }
    CHECK(import(town, with(citizens, "\"count\": 2", "\"count\": 3"), "") ==
          error("waypoints", "no item 2"));
    CHECK(town.npc("import ../import/file.json maya") == error("without a folder"));
    CHECK(town.npc("import missing.json maya") == error("missing.json"));
    CHECK(saved(town) == before);
    town.data.write("scenes/sly.scene", "import file.json\n");
    CHECK(town.npc("scene load sly") == error("cannot hold"));
}

TEST_CASE("A place that an admin has moved stays, unless the file moves it") {
    Town town;
    REQUIRE(import(town, schedule) == ok());
    town.direct({"place yard at 5 5 0 name Court"});
    CHECK(import(town, schedule) == ok("Place yard keeps its position, 5 5 0", "64 96 32"));
    CHECK_THAT(saved(town), has("place yard at 5 5 0 yaw 270 name \"Court\"") && !has("yard-2"));
    CHECK(import(town, with(schedule, "\"x\": 2,", "\"x\": 3,")) ==
          warning("the file changed its position to 96 96 32, from 5 5 0, which an admin had set",
                  "keeps its name"));
    CHECK_THAT(saved(town), has("place yard at 96 96 32 yaw 270 name \"Court\""));
}

TEST_CASE("Another run of the server remembers what the file said") {
    Town first;
    REQUIRE(import(first, schedule) == ok());
    first.direct({"place yard at 5 5 0"});
    Town second;
    second.data.write("scenes/kept.scene", saved(first));
    second.direct({"scene load kept"});
    const std::string changed = with(schedule, "\"priority\": 3", "\"priority\": 4");
    const std::string memory = "import/remembered/on-fake.json";
    SECTION("by its record") {
        second.data.write(memory, first.data.read(memory));
        CHECK(import(second, changed) == ok("keeps its position", "changed its priority to 4"));
    }
    SECTION("and without one, the stage stays") {
        CHECK(import(second, changed) == ok("keeps its position", "keeps its priority, 3"));
    }
    SECTION("as it does with a damaged one") {
        second.data.write(memory, "{\"a\": 1");
        CHECK(import(second, changed) == warning("damaged", "keeps its priority, 3"));
    }
    CHECK_THAT(saved(second), has("place yard at 5 5 0"));
}

TEST_CASE("Importing again undoes no edit of an NPC, a route, a rule or a fallback") {
    Town town;
    REQUIRE(import(town, citizens, "") == ok());
    const std::string edit = GENERATE(
        as<std::string>{}, "edit ida-finn at 7 7 0", "edit ida-finn name Ada",
        "edit ida-finn yaw 5", "edit ida-finn key ada", "edit ida-finn-2 wander none speed run",
        "edit ida-finn routine off", "edit ida-finn-2 routine on",
        "route 1 tweak 2 at 9 9 0 say Hi", "route 1 add at 1 1 0", "route 1 tweak 1 dwell 0",
        "route 1 loop", "route 1 name wall", "fallback ida-finn life",
        "rule ida-finn edit rounds time 1-2 days sat priority 7 place park",
        "interact ida-finn default say Hello", "place inn-2 at 1 2 3 name Tavern");
    CAPTURE(edit);
    town.direct({edit});
    const std::string stage = saved(town);
    CHECK(import(town, citizens, "") == ok("Imported"));
    CHECK(saved(town) == stage);
}

TEST_CASE("The file's change of one field leaves an admin's change of another") {
    Town town;
    REQUIRE(import(town, citizens, "") == ok());
    town.direct({"route 1 tweak 2 at 9 9 0", "rule ida-finn edit rounds priority 7"});
    std::string file = with(citizens, R"("name": "Rounds")", R"("name": "Watch")");
    file = with(file, R"("count": 2,)", R"("count": 3, "2": {"x": 8, "y": 0, "z": 0},)");
    CHECK(import(town, file, "") == ok("from 2 to 3 waypoints", "changed its name to Watch"));
    CHECK_THAT(saved(town), has("route 1 2 at 9 9 0\nroute 1 3 at 256 0 0\n") &&
                                has("id rounds name \"Watch\" time 08:00-12:00 priority 7") &&
                                !has("id watch"));
}

TEST_CASE("A moved rule stays where it is, and a deleted one is named when it comes back") {
    Town town;
    REQUIRE(import(town, schedule) == ok());
    const std::string imported = saved(town);
    town.direct({"rule maya delete plain"});
    CHECK(import(town, schedule) == warning("Rule plain of NPC maya was gone"));
    CHECK(saved(town) == imported);
    town.direct({"rule maya move full 1"});
    const std::string moved = saved(town);
    CHECK(import(town, schedule) == ok("keeps its order of rules"));
    CHECK(saved(town) == moved);
}

TEST_CASE("An import that was undone can be made again") {
    Town town;
    for (const std::string& file : {schedule, with(schedule, "\"x\": 2,", "\"x\": 3,")}) {
        REQUIRE(import(town, file) == ok());
        const std::string stage = saved(town);
        town.direct({"undo"});
        CHECK(import(town, file) == ok());
        CHECK(saved(town) == stage);
    }
}

TEST_CASE("The type of movement decides which of a citizen's options count") {
    const auto [type, words] = GENERATE(table<std::string, std::string>(
        {{"IDLE", "yaw 90\n"},
         {"WANDER", "yaw 90 wander 320\n"},
         {"WANDER_RECT", "yaw 90 wander 320\n"},
         {"PATROL", "speed 90 at 32 0 0 yaw 90 route 1\n"},
         {"FOLLOW_CITIZEN", "speed 60 at 32 0 0 yaw 90 follow 2 distance 96\n"}}));
    Town town;
    CHECK(import(town, bo_with(R"("movement": {"type": ")" + type + R"("},
        "path": {"plugin-patrol-path": "quay", "plugin-patrol-speed": 6},
        "follow-citizen": {"enabled": false, "id": "a", "distance": 3})"),
                 "") == ok());
    const std::string stage = saved(town);
    const std::size_t start = stage.find("spawn id 3");
    CHECK_THAT(stage.substr(start, stage.find('\n', start) + 1 - start), has(words));
}

TEST_CASE("Citizens who follow each other are imported, and one of them leads") {
    const std::string follows = R"("movement": {"type": "FOLLOW_CITIZEN"}, "follow-citizen": )";
    Town town;
    CHECK(import(town,
                 with(bo_with(follows + R"({"id": "a"})"), R"("Al",)",
                      R"("Al", )" + follows + R"({"id": "b"},)"),
                 "") == warning("ring"));
    CHECK_THAT(saved(town), has("follow 3") && !has("follow 2"));
}

TEST_CASE("A line break in a name becomes a space") {
    Town town;
    CHECK(import(town, bo_with(R"("scale": 1)", GENERATE(R"(Bo\\nSmith)", R"(Bo\r\nSmith)")), "") ==
          ok());
    CHECK_THAT(saved(town), has("key bo-smith name \"Bo Smith\""));
}

TEST_CASE("A schedule of a data file has the defaults of HyCitizens' loader") {
    const std::string home =
        R"("locations": [{"id": "l", "name": "Home", "position": {"x": 0, "y": 0, "z": 0}}])";
    Town town;
    SECTION("One that is unused switches nothing off") {
        CHECK(import(town, bo_with(R"("schedule": {"enabled": false, "entries": {"count": 0}})"),
                     "") == ok());
        CHECK_THAT(saved(town), !has("routine off"));
    }
    SECTION("It is off unless enabled, and the base behaviour goes by no location") {
        CHECK(import(town,
                     bo_with(R"("schedule": {"fallback-mode": "USE_BASE_BEHAVIOR",
            "default-location-id": "l", "entries": [{"id": "e", "location-id": "l"}], )" +
                             home + "}"),
                     "") == ok());
        CHECK_THAT(saved(town), has("routine off") && !has("via"));
    }
}

TEST_CASE("Messages become talk") {
    const auto file = [](const std::string& mode) {
        return bo_with(R"("messages": {"count": 2, "enabled": true, "mode": ")" + mode + R"(",
          "0": {"message": "{RED}I am **{CitizenName}**.", "interaction-trigger": "BOTH", "chance": 100},
          "1": {"message": "Bye.", "delay": 0}, "2": {"message": "Stale"}})");
    };
    Town town;
    SECTION("All at once") {
        CHECK(import(town, file("ALL"), "") == ok());
        CHECK_THAT(saved(town), has("interact 3 default say \"I am Bo.\" say \"Bye.\"\n"));
        CHECK(import(town, file("ALL"), "") == ok("already"));
    }
    SECTION("In turn") {
        CHECK(import(town, file("SEQUENTIAL"), "") == ok());
        town.direct({"edit al at 900 0 0"});
        town.run(500);
        for (const char* count : {"1", "2", "1"}) {
            town.type("/talk");
            CHECK(town.get("bo.messages_said") == count);
        }
    }
    SECTION("With a word on what talk cannot do") {
        CHECK(import(town, with(file("RANDOM"), "Bye.", "Bye, {PlayerName}."), "") ==
              warning("in turn", "cannot name the player"));
        CHECK_THAT(saved(town), has("Bye, friend."));
    }
    SECTION("Bad ones do not cost the citizen") {
        CHECK(import(town, with(file("ALL"), "\"Bye.\"", "[]"), "") ==
              warning("2 NPCs", "messages.1"));
    }
}

TEST_CASE("Every loss can be read") {
    std::string members = R"("commands": {"count": 1, "0": {"command": "give"}})";
    for (int index = 1000; index < 3100; ++index) {
        members += ", \"m" + std::to_string(index) + "\": 1";
    }
    Town town;
    CHECK(import(town, bo_with(members), "") ==
          warning("citizens.b.commands", "m1030", "/npc more"));
    CHECK(town.npc("more") == ok("m3099"));
}

TEST_CASE("Locations, entries and a fallback in separate blocks add up") {
    Town town;
    CHECK(import(town, R"({"locations": [{"id": "Inn", "position": {"x": 2, "y": 0, "z": 0}}]})") ==
          ok("1 place"));
    CHECK(
        import(town,
               R"({"fallbackMode": "GO_TO_DEFAULT_LOCATION_IDLE", "defaultLocationId": "Inn"})") ==
        ok());
    CHECK(import(town, R"({"scheduleConfig": {"enabled": false}})") == ok());
    CHECK(
        import(
            town,
            R"({"entries": [{"id": "a", "locationId": "Inn"}, {"id": "b", "locationId": "park"}]})") ==
        ok("2 rules"));
    CHECK_THAT(saved(town), has("id a time 08:00-17:00 place inn-2") && has("place park speed") &&
                                has("fallback 1 place inn-2\n") && has("routine off"));
}

TEST_CASE("An import beyond a limit gives the line that raises it") {
    const std::string point = R"({"x": 0, "y": 0, "z": 0})";
    std::string waypoints;
    std::string paths;
    for (int index = 0; index < 10; ++index) {
        waypoints += point + ", ";
        paths += "\"p" + std::to_string(index) + R"(": {"waypoints": [)";
        paths.append(point).append(", ").append(point).append("]}, ");
    }
    const std::string file = bo_with(R"("scale": 1)");
    Town town;
    CHECK(import(town, with(file, "[{", "[" + waypoints + "{"), "") ==
          error("set troupe_max_waypoints 12", "--set max_waypoints=12"));
    CHECK(import(town, with(file, "\"quay\"", paths + "\"quay\""), "") ==
          error("set troupe_max_routes 11"));
}

} // namespace troupe::tests
