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

} // namespace troupe::tests
