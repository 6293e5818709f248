// The topics of `help`, and guessed verbs.
#include "tests/support/catch.hpp"
#include "tests/support/fake_host.hpp"
#include "tests/support/stub.hpp"
#include "tests/support/town.hpp"

namespace troupe::tests {

TEST_CASE("Help gives usage with an example") {
    CHECK(last_reply("/npc help all") == ok("spawn", "route", "scene", "xample"));
    CHECK(last_reply("/npc help").text == last_reply("/npc").text);
    CHECK(last_reply("/npc help route") == ok("dwell", "pingpong", "clear"));
    CHECK(last_reply("/npc help rotue") == error("rotue", "route"));
    for (const std::string command :
         {"spawn", "edit", "remove", "list", "say", "emote", "restart", "route", "scene"}) {
        CHECK(last_reply("/npc help " + command) == ok("/npc " + command, "xample"));
    }
}

TEST_CASE("The first screen of help fits a game's chat") {
    const Reply reply = last_reply("/npc help");
    CHECK(reply == ok("help event", "help speak", "help cast", "help routes", "help life",
                      "help scenes", "help server", "help all"));
    CHECK(reply.lines.size() <= 6);
    for (const std::string& line : reply.lines) {
        CHECK(without_colours(line).size() <= 78);
    }
}

TEST_CASE("Each of Troupe's commands is under a topic that is about it") {
    FakeHost host;
    std::string topics;
    for (const std::string topic :
         {"event", "speak", "cast", "routes", "life", "scenes", "scripts"}) {
        topics += host.type("/npc help " + topic).text;
    }
    const Reply all = host.type("/npc help all");
    CHECK(all.lines.size() > 50);
    for (const std::string& line : all.lines) {
        const std::string plain = without_colours(line);
        const bool is_about_help =
            plain.starts_with("+++ /npc help") || plain.starts_with("+++ /npc more");
        CHECK_THAT(is_about_help ? host.type("/npc help server").text : topics, has(plain));
    }
}

TEST_CASE("help on a command that has a topic's name shows both") {
    CHECK(last_reply("/npc help life") == ok("/npc rule", "/npc life", "Example"));
    CHECK(last_reply("/npc help evnet") == error("You probably meant event"));
}

TEST_CASE("A guessed or mistyped verb suggests the right one") {
    const auto [verb, meant] = GENERATE(table<std::string, std::string>({
        {"walk", "/npc goto"},
        {"move", "/npc goto"},
        {"look", "/npc face"},
        {"tell", "/npc whisper"},
        {"clone", "/npc copy"},
        {"hide", "/npc vanish"},
        {"gotto", "meant goto"},
    }));
    CHECK(last_reply("/npc " + verb + " guard") == error(meant));
}

TEST_CASE("A word that is no command gets a hint by its meaning before one by its spelling") {
    Town town;
    CHECK_THAT(town.npc("walk").text, has("/npc goto <who> <where>") && !has("talk"));
    CHECK_THAT(town.npc("help walk").text, has("/npc goto <who> <where>") && !has("talk"));
    CHECK_THAT(town.npc("sit").text, has("/npc emote <who> <name>") && !has("meant"));
    CHECK(town.npc("KILL maya") == error("/npc remove <who>"));
    CHECK(town.npc("save gate") == error("/npc scene save <name>"));
    CHECK(town.npc("wander maya") == error("/npc edit <who> wander <radius>"));
    CHECK(town.npc("spwan") == error("You probably meant spawn"));
}

TEST_CASE("a newcomer's guesses are answered with the right words") {
    CHECK(last_reply("/npc help wait") == ok("In a script: wait for <cue>", "wait <time>"));
    CHECK(last_reply("/npc help variables") == error("/npc set <var> <value>"));
    CHECK(last_reply("/npc clear") == error("/npc scene clear"));
    CHECK(last_reply("/npc spawn Greedo") == error("write name before the word"));
    CHECK(last_reply("/npc script end add remove all") == error("vanish takes an NPC off"));
    CHECK(last_reply("/npc script end add spawn") == error("appear brings an NPC on"));
    CHECK(last_reply("/npc spawn\n/npc say 1 Hello") == ok("/npc edit 1 name <text>"));
}

} // namespace troupe::tests
