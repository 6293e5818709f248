// Files that load, though not as their author may have meant.
#include "tests/support/catch.hpp"
#include "tests/support/habit_town.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {
namespace {

/// "Привет" in Windows-1251.
const std::string cyrillic_bytes = "\xCF\xF0\xE8\xE2\xE5\xF2";

/// The lines begin at line 2. What is then saved must load without a warning.
Reply reply_to_loading(const std::string& lines, const std::string& saved_part = "spawn") {
    const Stub stub;
    stub.write_scene("mine", "spawn key a name A at 0 0 0\n" + lines);
    const Events events =
        stub.play("/npc scene load mine\n/npc scene save again\n/npc scene load again");
    CHECK_THAT(stub.read_scene("again"), has(saved_part));
    CHECK(events.reply("/npc scene load again") == ok());
    return events.reply("/npc scene load mine");
}

} // namespace

TEST_CASE("A comment that could be more of an unquoted text gets a warning") {
    CHECK(reply_to_loading("chatter a add We are #1 in town", "\"We are\"") ==
          warning("mine.scene:2", "#1 in town", "just We are"));
    CHECK(reply_to_loading("set motto Now // or never", "\"Now\"") == warning("// or never"));
    CHECK(reply_to_loading("edit a name Agent #7", "\"Agent\"") == warning("#7"));
    CHECK(reply_to_loading(R"(chatter a add "We are #1" # the boast
                              edit a name Bob # the guard
                              edit a yaw 90 #east
                              set price 10 # in gold
                              set page http://example.org/#top)") == ok());
}

TEST_CASE("A quote that a file leaves open gets a warning") {
    CHECK(reply_to_loading("edit a name \"Bob yaw 90", "\"Bob yaw 90\"") ==
          warning("mine.scene:2", "not closed", "Bob yaw 90"));
    CHECK(reply_to_loading("edit a name “Bob yaw 90") == warning("not closed"));
    CHECK(reply_to_loading(R"(route 1 1 at 0 0 0 say "C:\dir\" dwell 3s)") ==
          warning("mine.scene:2", "backslash", "dwell 3s"));
    CHECK(reply_to_loading(R"(route 1 1 at 0 0 0 say "C:\dir\\" dwell 3s)") == ok());
}

TEST_CASE("A line that replaces another gets a warning") {
    const std::string line = GENERATE(as<std::string>{}, "route 1 1 at 0 0 ", "place inn at 0 0 ",
                                      "set gold ", "interact a default say ");
    CHECK(reply_to_loading(line + "1\n" + line + "2") == warning("mine.scene:3", "replaces"));
}

TEST_CASE("Each line with doubtful hours is named, and what is saved of them is not in doubt") {
    CHECK(reply_to_loading(R"(place inn at 0 0 0 open 7-11pm
                              place bar at 0 0 0 open 7-11pm
                              place den at 0 0 0 open 11:30-10
                              rule a add time 7.30-18.45 place inn
                              edit a name 'Bob')",
                           "open 19:00-23:00") ==
          warning("mine.scene:2", "mine.scene:3", "mine.scene:4", "mine.scene:5", "mine.scene:6"));
}

TEST_CASE("A scene that is not Unicode gets a warning to save it as UTF-8") {
    CHECK(reply_to_loading("chatter a add \"Oh " + cyrillic_bytes + '"', "Ïðèâåò") ==
          warning("mine.scene:2", "'Ïðèâåò'", "UTF-8"));
    const Stub stub;
    stub.write_scene("bad", "spawn at 0 0 0 name \x81\x40");
    CHECK(stub.play("/npc scene check bad").reply() == error("control character", "UTF-8"));
}

TEST_CASE("A habit that is not Unicode gets a warning") {
    HabitTown town;
    town.write_habit("greet", "\nAI:setVar('word', '" + cyrillic_bytes + "')");
    town.npc("habits reload");
    CHECK(town.npc("habits") == warning("test/AI/greet.lua:2", "'Ïðèâåò'", "UTF-8"));
}

TEST_CASE("A file to import that is not Unicode gets a warning") {
    Town town;
    town.data.write("import/inn.json",
                    R"({"scheduleConfig": {"locations": [{"id": "bar", "name": ")" +
                        cyrillic_bytes + R"(", "position": {"x": 0, "y": 0, "z": 0}}]}})");
    CHECK(town.npc("import inn.json maya") == warning("inn.json:1", "'Ïðèâåò'", "UTF-8"));
}

TEST_CASE("A story that is not Unicode gets a warning, and so does a comment that is dropped") {
    const Stub stub;
    stub.play("/npc spawn key a\n/npc set gold 1\n/npc scene save s\n/npc scene auto s");
    stub.data().write("story/stub.s.txt", "set word " + cyrillic_bytes + "\nset motto We are #1\n");
    const Outcome outcome = stub.run("/npc get word");
    CHECK_THAT(outcome.output + outcome.errors,
               has("stub.s.txt:1") && has("UTF-8") && has("stub.s.txt:2"));
}

TEST_CASE("habits names each file that is not read, and why") {
    const auto [path, cause] = GENERATE(table<std::string, std::string>(
        {{"routines/AI/x.lua", "routines/<pack>/AI/"},
         {"routines/x.lua", "routines/<pack>/AI/"},
         {"routines/mine/x.lua", "routines/mine/AI/"},
         {"routines/mine/mine/AI/x.lua", "routines/mine/AI/"},
         {"routines/mine/AI/high-priority/x.lua", "routines/mine/AI/high_priority/"},
         {"routines/mine/AI/x.lua.txt", "ends in .lua"},
         {"routines/mine.zip", "unpacked"}}));
    Town town;
    town.data.write(path, "AI:goTo('park', 99)");
    CHECK(town.npc("habits") == warning(path + " is not read", cause));
    CHECK(town.npc("habits reload") == warning(path + " is not read", cause));
}

TEST_CASE("habits names a pack that the setting leaves out, and no file that is not meant as one") {
    HabitTown town;
    for (const std::string path :
         {"troupe.lua", ".git/x.lua", "test/AI/x.lua.bak", "mine/AI/x.lua"}) {
        town.data.write("routines/" + path, "");
    }
    town.configure("packs", "test");
    CHECK(town.npc("habits reload") == ok("leaves out mine"));
}

TEST_CASE("habits names one that only defines a function") {
    HabitTown town;
    const std::string body = "() AI:goTo('park', 99) end\n";
    for (const std::string start : {"function plan", "local function plan", "return function"}) {
        town.write_habit("wrapped", start + body);
        CHECK(town.npc("habits reload") == warning("test/AI/wrapped.lua does nothing"));
    }
    for (const std::string rest :
         {"plan()", "if day_of_week == 1 then plan() end", "pcall(plan)"}) {
        town.write_habit("wrapped", ("function plan" + body).append(rest));
        CHECK(town.npc("habits reload") == ok("wrapped.lua: in use"));
    }
    town.write_habit("wrapped", "-- function plan" + body);
    CHECK(town.npc("habits reload") == ok("wrapped.lua: disabled"));
}

} // namespace troupe::tests
