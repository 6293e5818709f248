// The topics of `help`, and guessed verbs.
#include "tests/support/catch.hpp"
#include "tests/support/fake_host.hpp"
#include "tests/support/stub.hpp"

namespace troupe::tests {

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

} // namespace troupe::tests
