// Another platform's library beside this build's. These are hidden, since they need `TROUPE_STUB`.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

#include <regex>
#include <sstream>

namespace troupe::tests {
namespace {

namespace fs = std::filesystem;

const Texts real_map{"--game-dir", "/usr/lib/openarena-server/baseoa", "--map", "oa_dm1"};

/// The last digits of a sine or an arctangent depend on the C library, so an event's position and
/// yaw may differ by that much. All else must be the same.
void check_same_event(const std::string& there, const std::string& here) {
    CAPTURE(there, here);
    const Event theirs = parse_events(there).first();
    const Event ours = parse_events(here).first();
    REQUIRE(there.substr(0, there.find("\"pos\"")) == here.substr(0, here.find("\"pos\"")));
    REQUIRE(distance(theirs.position, ours.position) < 1e-9);
    REQUIRE(theirs.yaw == Approx(ours.yaw).margin(1e-9).epsilon(0));
    REQUIRE(theirs.emote == ours.emote);
}

void check_same_line(const std::string& there, const std::string& here) {
    REQUIRE(there == here);
}

/// The two run one after the other, so a minute may turn between them.
std::string undated(const std::string& text) {
    return std::regex_replace(
        text, std::regex{"[0-9]{4}-[0-9]{2}-[0-9]{2}[ _][0-9]{2}[:-][0-9]{2}"}, "date");
}

/// Line by line, so that a failure shows one line and not all of both texts.
void check_lines(const std::string& there, const std::string& here, const auto& check_line) {
    std::istringstream theirs{there};
    std::istringstream ours{here};
    for (std::string their_line, our_line; std::getline(ours, our_line);) {
        std::getline(theirs, their_line);
        if (their_line != our_line) {
            check_line(their_line, our_line);
        }
    }
    REQUIRE(std::ranges::count(there, '\n') == std::ranges::count(here, '\n'));
}

void check_same_bytes(const std::string& there, const std::string& here) {
    check_lines(there, here, check_same_line);
    CHECK((there == here));
}

struct Platforms {
    Stub here{stub_path()};
    Stub there{stub_under_test()};

    Platforms() { REQUIRE(stub_under_test() != stub_path()); }

    void write(const std::string& name, std::string_view bytes) const {
        here.data().write(name, bytes);
        there.data().write(name, bytes);
    }

    /// Checks that both print the same events, and leave the same scenes and stories.
    [[nodiscard]] Events play(const std::string& script, const Texts& flags = {}) const {
        const Outcome ours = here.run(script, flags);
        const Outcome theirs = there.run(script, flags);
        CAPTURE(ours.errors, theirs.errors);
        REQUIRE(ours.status == 0);
        REQUIRE(theirs.status == 0);
        check_lines(undated(theirs.output), undated(ours.output), check_same_event);
        for (const std::string folder : {"scenes/", "auto/", "story/", "kept/"}) {
            const Texts our_files = here.data().list(folder);
            const Texts their_files = there.data().list(folder);
            REQUIRE(their_files.size() == our_files.size());
            for (std::size_t index = 0; index < our_files.size(); ++index) {
                CAPTURE(our_files[index]);
                REQUIRE(undated(their_files[index]) == undated(our_files[index]));
                check_same_bytes(there.data().read(folder + their_files[index]),
                                 here.data().read(folder + our_files[index]));
            }
        }
        return parse_events(ours.output);
    }
};

std::string example(const std::string& name) {
    return read_file(source_folder() / "examples/scenes" / (name + ".scene"));
}

} // namespace

TEST_CASE("Each example scene plays and is saved as on x86-64", "[.]") {
    for (const char* folder : {"examples/scenes", "tests/scenes"}) {
        for (const auto& entry : fs::directory_iterator{source_folder() / folder}) {
            if (entry.path().extension() != ".scene") {
                continue;
            }
            CAPTURE(entry.path());
            const Platforms both;
            both.write("scenes/example.scene", read_file(entry.path()));
            const Events events = both.play(R"(/npc scene load example
                                               /npc scene save copy
                                               @wait 30000
                                               @bodies
                                               /npc scene save later)");
            CHECK_THAT(events.reply("/npc scene load example").text, has("Loaded scene"));
            CHECK(events.reply("/npc scene save later") == ok("Saved"));
        }
    }
}

TEST_CASE("Awkward numbers, slanting walks and chance are as on x86-64", "[.]") {
    const Events events = Platforms{}.play(R"(
        @at 0.1 -1234.5678 0.005 359.99995
        /npc route 1 add
        /npc route 1 add at 100.125 -1000.375 2.675 yaw -0.04 speed 33.333 dwell 100-9000
        /npc route 1 add at -0.0 -999.9995 1e-3 dwell 1.0005s
        /npc spawn name "Zoë" route 1
        /npc spawn name Bo at 17 -1100 0 wander 333 greet 200 range 0
        /npc spawn at -300 -700 0 follow 2 distance 77
        /npc chatter 2 add One
        /npc chatter 2 add Two
        /npc chatter 2 every 1000-9000
        @at 33.3 -900 0 17.3
        /npc spawn
        @at -1e-9 -950 0 211.7
        /npc spawn key slanting
        /npc place inn
        /npc set large 9007199254740993
        /npc route 1 add at 1e30 0 0
        /npc time day 40000
        @wait 120000
        @bodies
        /npc list
        /npc scene save numbers)",
                                           {"--seed", "18446744073709551615"});
    CHECK(events.of("arrive").size() > 10);
    CHECK(events.of("speech").size() > 10);
    CHECK(events.reply("/npc scene save numbers") == ok("Saved"));
}

TEST_CASE("A town's day leaves the same story as on x86-64, and goes on from it", "[.]") {
    const Platforms both;
    both.write("scenes/town.scene", example("town"));
    both.write("routines/mine/AI/high_priority/dice.lua",
               "AI:setVar('dice', Random(0, 1) / 3 + math.random(1 << 40) + math.sqrt(WHEN))");
    const Texts flags{"--frame-ms", "5000", "--seed", "7"};
    const Events day = both.play(R"(@at 99999 0 0
                                    /npc scene load town
                                    /npc scene auto town
                                    /npc time speed 60
                                    @wait 900000)",
                                 flags);
    CHECK(day.places().size() > 400);
    CHECK_THAT(both.there.data().read("story/stub.town.txt"), has("ada-ash.dice"));
    CHECK(both.play("/npc time\n@wait 60000", flags).reply("/npc time") == ok("23:00"));
}

TEST_CASE("On a real map's mesh, NPCs walk as on x86-64", "[.]") {
    const Platforms both;
    both.write("scenes/watch.scene", example("oa_dm1"));
    const Events events = both.play("/npc scene load watch\n@wait 60000\n@bodies", real_map);
    CHECK(events.of_npc(3).visits(3) == Numbers{1, 2, 1});
    CHECK(events.of("stall").empty());

    // An admin may move a data folder to another server.
    const Stub moved;
    fs::copy(both.here.data().path(), moved.data().path(), fs::copy_options::recursive);
    CHECK(moved.play("/npc scene load watch\n@wait 60000", real_map).visits() == events.visits());
}

} // namespace troupe::tests
