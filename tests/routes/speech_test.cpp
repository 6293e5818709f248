// Chatter, range, and the limit on what a player hears.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace troupe::tests {
namespace {

const std::string talker = R"(
    /npc spawn key ann name Ann at 100 0 0
    /npc chatter ann add One; "quoted" %s
    /npc chatter ann add "Two"
    /npc chatter ann add Three
    /npc chatter ann every 1s-2s
    )";

std::size_t most_in_two_seconds(const Events& lines) {
    std::ptrdiff_t most = 0;
    for (const Event& first : lines) {
        most = std::max(most, std::ranges::count_if(lines, [&](const Event& line) {
                            return line.time >= first.time && line.time <= first.time + 2000;
                        }));
    }
    return static_cast<std::size_t>(most);
}

} // namespace

TEST_CASE("Chatter comes at its interval, and never the same line twice running") {
    const Events lines = play(talker + "@wait 90000").of("speech");
    const Texts texts = lines.texts();
    CHECK(std::set(texts.begin(), texts.end()) ==
          std::set<std::string>{"One; \"quoted\" %s", "Two", "Three"});
    CHECK(std::ranges::adjacent_find(texts) == texts.end());
    for (std::size_t index = 1; index < lines.size(); ++index) {
        CHECK(lines.at(index).time - lines.at(index - 1).time == Approx(1500).margin(550));
    }
}

TEST_CASE("Chatter needs a player in range, a name and a body, and ends with clear") {
    const std::string silence =
        GENERATE("@at 1200 0 0", "/npc edit ann range 99", "/npc edit ann name none",
                 "/npc edit ann enter later", "/npc pause ann", "/npc chatter ann clear");
    CAPTURE(silence);
    CHECK(play(talker + silence + "\n@wait 60000").of("speech").empty());
}

TEST_CASE("Chatter can be listed and deleted by the line") {
    CHECK(last_reply(talker + "/npc chatter ann delete 1\n/npc chatter ann") ==
          ok("2 lines", "1: \"Two\""));
    CHECK(last_reply(talker + "/npc chatter ann delete 4") == error("no line '4'"));
    CHECK(last_reply(talker + "/npc chatter ann every 0") == error("out of range"));
    CHECK(last_reply(talker + "/npc chatter ann add " + std::string(256, 'x')) ==
          error("255 bytes"));
}

TEST_CASE("range sets how far one NPC's speech carries") {
    const auto heard = [](const std::string& range, const std::string& x) {
        return play("/npc spawn name A at " + x + " 0 0 range " + range + "\n/npc say 1 Hi")
                   .of("speech")
                   .size() == 1;
    };
    CHECK(heard("100", "100"));
    CHECK(!heard("100", "101"));
    CHECK(heard("3000", "3000"));
    CHECK(heard("0", "900000"));
    CHECK(!heard("none", "1025"));
}

TEST_CASE(
    "Eight talkers on a short loop are capped, the nearest first, but new lines get through") {
    std::string script = "@as far\n@at 5000 0 0\n@as admin\n";
    for (int route = 1; route <= 8; ++route) {
        script += fmt::format(
            "/npc route {0} 1 at {1} 0 0 say Hi dwell 1s\n/npc route {0} 2 at {1} 0 0 dwell 1s\n"
            "/npc spawn name N{0} at {1} 0 0 route {0}\n",
            route, 900 - 100 * route);
    }
    const Events events =
        play(script + "@wait 50\n@wait 20000\n/npc say 1 Listen\n/npc say 1 Listen");
    CHECK(events.during("@wait 50").of("speech").size() == 8);
    const Events repeats = events.during("@wait 20000").of("speech");
    CHECK(most_in_two_seconds(repeats) == 5);
    const Numbers speakers = repeats.npcs();
    CHECK(std::set(speakers.begin(), speakers.end()) == std::set{4, 5, 6, 7, 8});
    CHECK(events.since("/npc say 1 Listen").of("speech").size() == 2);
    CHECK(events.of("speech").to("far").empty());
}

TEST_CASE("Chatter is capped for each player apart") {
    std::string script = "@as bob\n@at 5000 0 0\n@as admin\n";
    for (int npc = 1; npc <= 20; ++npc) {
        script += fmt::format(
            "/npc spawn name N at {1} 0 0\n/npc chatter {0} add A\n/npc chatter {0} add B\n"
            "/npc chatter {0} every 500-900\n",
            npc, npc % 2 * 5000);
    }
    const Events lines = play(script + "@wait 10000").of("speech");
    CHECK(most_in_two_seconds(lines.to("admin")) == 5);
    CHECK(most_in_two_seconds(lines.to("bob")) == 5);
}

TEST_CASE("Speech reaches the players within speech_range") {
    const auto hearers = [](const Texts& flags) {
        const Events events = play(R"(
            /npc spawn at 0 0 0 name Ann
            @as near
            @at 1020 0 0
            @as far
            @at 0 1030 0
            @as above
            @spectate 0 0 50000
            @as admin
            /npc say 1 Hello)",
                                   flags);
        Texts names;
        for (const Event& speech : events.of("speech")) {
            names.push_back(speech.to);
        }
        std::ranges::sort(names);
        return names;
    };
    CHECK(hearers({}) == Texts{"admin", "near"});
    CHECK(hearers({"--set", "speech_range=100"}) == Texts{"admin"});
    CHECK(hearers({"--set", "speech_range=0"}) == Texts{"above", "admin", "far", "near"});
}

TEST_CASE("A colour in a name stays out of the line") {
    const Event speech = play("/npc spawn name ^1Red\n/npc say 1 Hello").of("speech").first();
    CHECK_THAT(speech.name, has("^1Red"));
    CHECK(speech.text == "Hello");
}

} // namespace troupe::tests
