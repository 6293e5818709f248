// What all commands share: permission, words, options and the shape of replies.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {

TEST_CASE("Without the permission, every command gets one error and changes nothing") {
    const std::string stage = "/npc spawn\n/npc route 1 1\n";
    const Texts commands{"/npc",           "/npc help",          "/npc spawn",
                         "/npc list",      "/npc edit 1 name X", "/npc remove all",
                         "/npc say 1 Hi",  "/npc emote 1 wave",  "/npc emotes",
                         "/npc restart",   "/npc route",         "/npc route 1 2",
                         "/npc nonsense",  "/npc route 1 clear", "/npc scene save theirs",
                         "/npc scene list"};
    std::string script = stage + "@as guest\n";
    for (const std::string& command : commands) {
        script += command + '\n';
    }
    const Stub stub;
    const Events events = stub.play(script).since("@as guest");
    for (const std::string& command : commands) {
        INFO(command);
        CHECK(events.during(command).types() == Texts{"reply"});

        CHECK(events.reply(command) == error("permission"));
    }
    CHECK(events.to("guest").size() == commands.size());
    CHECK_FALSE(stub.has_scene("theirs"));
    CHECK(stage_after(script) == stage_after(stage));
}

TEST_CASE("Any player with the permission directs, and only that player gets the reply") {
    const Events caused = play("@as deputy admin\n/npc spawn").during("/npc spawn");
    CHECK(caused.of("spawn").size() == 1);
    CHECK(caused.to("deputy").reply() == ok());
    CHECK(caused.to("admin").empty());
}

TEST_CASE("An /npc line never shows in chat, and other lines are left to the host") {
    const Events events = play(R"(
        /npc list
        /NPC nonsense
        /npc
        Hello there
        /npcs list
        The /npc command is handy
        @as guest
        /npc spawn)");
    CHECK(events.of("chat").texts() ==
          Texts{"Hello there", "/npcs list", "The /npc command is handy"});
}

TEST_CASE("Quotes group words, and an unclosed quote runs to the end of the line") {
    const Events events = play(R"(
        /npc   spawn   name "Gate  Guard"   key first
        /npc spawn key second name "Old Tom yaw 90
        /npc say first Halt
        /npc say second Halt)");
    CHECK(events.of("speech").at(0).name == "Gate  Guard");
    CHECK(events.of("speech").at(1).name == "Old Tom yaw 90");
}

TEST_CASE("Keywords, emotes and keys ignore letter case, and text keeps it") {
    const std::string stage = stage_after(R"(
        /NPC Spawn KEY Guard NAME McTavish Speed RUN
        /npc EDIT gUARD Pose SIT
        /npc ROUTE 1 1 DWELL 3S Emote WAVE Say HeLLo Yaw NONE EXIT
        /npc Route 1 PingPong)");
    CHECK(stage == stage_after(R"(
        /npc spawn key guard name McTavish speed run
        /npc edit guard pose sit
        /npc route 1 1 dwell 3s emote wave say HeLLo yaw none exit
        /npc route 1 pingpong)"));
    CHECK_THAT(stage, has("McTavish") && has("HeLLo") && has("key guard") && has("emote wave"));
}

TEST_CASE("A quoted word is never a keyword") {
    const Events events = play(R"(
        /npc spawn name "none"
        /npc say 1 Hello
        /npc route 1 1 "exit"
        /npc remove "all"
        /npc "list")");
    CHECK(events.of("speech").first().name == "none");
    CHECK(events.reply("/npc route 1 1 \"exit\"") == warning("exit"));
    CHECK(events.reply("/npc remove \"all\"") == error());
    CHECK(events.reply("/npc \"list\"") == error());
}

TEST_CASE("A key is a letter and then letters, digits, _ or -, and no keyword") {
    CHECK(last_reply("/npc spawn key g-2_b\n/npc edit G-2_B yaw 5") == ok());
    const std::string key = GENERATE("2nd", "_x", "a.b", "é", "all", "None", "this", "time");
    CHECK(last_reply("/npc spawn key " + key) == error(key));
}

TEST_CASE("Options come in any order, and a repeated one takes its last value") {
    CHECK(stage_after("/npc route 1 1 exit say Hi yaw 10 dwell 5 emote sit at 1 2 3 dwell 700") ==
          stage_after("/npc route 1 1 at 1 2 3 dwell 700 emote sit say Hi yaw 10 exit"));
    CHECK(stage_after("/npc spawn name Ann yaw 30 speed run at 1 2 3 name Bo") ==
          stage_after("/npc spawn at 1 2 3 name Bo speed run yaw 30"));
}

TEST_CASE("A waypoint line stops at its first bad word, and names the word probably meant") {
    const std::string line = "/npc route 1 1 dwell 700 emtoe wave say Hi";
    CHECK(stage_after(line) == stage_after("/npc route 1 1 dwell 700"));
    const Reply reply = last_reply(line);
    CHECK(reply == warning());
    CHECK_THAT(reply.lines.at(0), has("^3emtoe^7") && has("^3emote^7"));
    CHECK(last_reply("/npc route 1 1 emote salut") == warning("salute"));
    CHECK_THAT(last_reply("/npc route 1 1 xylophone").text, has("xylophone") && !has("mean"));
}

TEST_CASE("An edit stops at its first bad word") {
    const std::string bad = GENERATE("sped run", "speed fast", "speed 0", "speed -5", "pose jig",
                                     "yaw north", "at 1 2 up", "key all", "id 7");
    INFO(bad);
    const std::string script = "/npc spawn\n/npc edit 1 name Ann " + bad + " model sarge";
    CHECK(last_reply(script) == warning());
    CHECK(stage_after(script) == stage_after("/npc spawn name Ann"));
}

TEST_CASE("An option without its value gets the fixed warning") {
    const std::string option = GENERATE("dwell", "emote", "say", "yaw", "at");
    const Reply reply = last_reply("/npc route 1 1 exit " + option);
    CHECK(reply == warning());
    CHECK(reply.lines.at(0) ==
          "^8+++^7 Route option '^3" + option + "^7' has no value - stopped here^8.^7");
}

TEST_CASE("An edit option without its value gets the same warning") {
    CHECK(last_reply("/npc spawn\n/npc edit 1 yaw 5 name").lines.at(0) ==
          "^8+++^7 Route option '^3name^7' has no value - stopped here^8.^7");
}

TEST_CASE("Every other command is refused whole") {
    const std::string stage = "/npc spawn\n/npc route 1 1\n";
    const std::string line =
        GENERATE("spawn name Ann sped run", "spawn name", "spawn name Ann route 1", "remove 1 now",
                 "route 1 clear now", "route 1 pingpong now", "route 1 mode sideways", "list all",
                 "emote 1 wave now", "restart 1 now", "remove", "edit", "say 1", "scene");
    INFO(line);
    CHECK(last_reply(stage + "/npc " + line) == error());
    CHECK(stage_after(stage + "/npc " + line) == stage_after(stage));
}

TEST_CASE("An error says what was wrong and what would be right") {
    CHECK(last_reply("/npc spwan") == error("spwan", "spawn"));
    CHECK(last_reply("/npc spawn speed fast") == error("fast", "walk", "run"));
    CHECK(last_reply("/npc route 1 mode sideways") == error("sideways", "pingpong"));
    CHECK(last_reply("/npc spawn key guard\n/npc remove gaurd") == error("gaurd", "guard"));
}

TEST_CASE("Every reply line has the prefix and the full stop") {
    const Events events = play(R"(
        /npc
        /npc help route
        /npc list
        /npc route
        /npc spawn name Ann key ann
        /npc route 1 1 dwell 3s emote sit
        /npc route 1 2 bogus
        /npc route 1 9
        /npc edit ann route 1
        /npc route
        /npc list
        /npc emotes
        /npc scene save gate
        /npc scene list
        /npc scene load missing)");
    for (const Event& input : events.of("input")) {
        INFO(input.text);
        const Reply reply = events.reply(input.text);
        CHECK((reply == ok() || reply == warning() || reply == error()));
    }
    for (const std::string& line : events.of("reply").texts()) {
        CHECK_THAT(line,
                   Catch::Matchers::StartsWith("^8+++^7 ") && Catch::Matchers::EndsWith("^8.^7"));
    }
    CHECK_THAT(events.reply("/npc scene save gate").lines.at(0), has("^3gate^7"));
}

TEST_CASE("What users type is data") {
    const Events events = play(R"(
        /npc spawn name "%n{0}; quit \rcon\x"
        /npc route 1 1 at 64 0 0 say "100% sure %s {}"
        /npc route 1 2 at 900 0 0
        /npc edit 1 route 1
        @wait 200
        /npc say 1 {:>9} %d; it's {
        /npc list
        /npc %s{}
        /npc route 1 3 {%n})");
    CHECK(events.of("speech").texts() == Texts{"100% sure %s {}", "{:>9} %d; it's {"});
    CHECK(events.of("speech").first().name == R"(%n{0}; quit \rcon\x)");
    CHECK(events.reply("/npc list") == ok(R"(%n{0}; quit \rcon\x)"));
    CHECK(events.reply("/npc %s{}") == error("%s{}"));
    CHECK(events.reply("/npc route 1 3 {%n}") == warning("{%n}"));
    CHECK(events.of("chat").empty());
}

} // namespace troupe::tests
