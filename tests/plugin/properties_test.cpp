// Properties that hold for any input, tried on generated ones.
#include "tests/support/catch.hpp"
#include "tests/support/fake_host.hpp"
#include "tests/support/property.hpp"
#include "tests/support/stub.hpp"

#include <fmt/core.h>
#include <rapidcheck.h>

#include <cmath>

namespace troupe::tests {
namespace {

/// Uses all the digits of a double, at any scale up to the limit.
double any_coordinate() {
    const std::int64_t most = std::int64_t{1} << 53;
    const double share = static_cast<double>(any_number(-most, most)) / static_cast<double>(most);
    return share * std::pow(10.0, static_cast<double>(6 - any_number(0, 12)));
}

Point any_point() {
    return {any_coordinate(), any_coordinate(), any_coordinate()};
}

/// Made of what a reader or a writer of scenes might take for something else.
std::string any_text() {
    static const Texts pieces{"a",  "Z", " ",    "\"",  "\\", "#",      "//",     ";",      "%s",
                              "{}", "'", "^1",   "1,5", "é",  "\u00A0", "\uFEFF", "\u2028", "“",
                              "”",  "„", "none", "‘",   "’",  "🎭",     "at",     "/npc"};
    std::string text;
    for (auto left = any_number(1, 8); left > 0; --left) {
        text += any_of(pieces);
    }
    return text;
}

std::string at(Point point) {
    return fmt::format("at {} {} {}", point.x, point.y, point.z);
}

std::string quoted_for_file(const std::string& text) {
    std::string quoted = "\"";
    for (const char character : text) {
        quoted += character == '"' || character == '\\' ? "\\" : "";
        quoted += character;
    }
    return quoted + '"';
}

std::string any_waypoint_options() {
    std::string options;
    for (auto left = any_number(0, 6); left > 0; --left) {
        switch (any_number(0, 3)) {
        case 0:
            options += fmt::format(" dwell {}", any_number(0, 5000));
            break;
        case 1:
            options += fmt::format(" yaw {}", any_coordinate() / 3000);
            break;
        case 2:
            options += fmt::format(" at {} {} 0", any_number(-300, 300), any_number(-300, 300));
            break;
        default:
            options += ' ' + any_of({"exit", "REMOVE", "emote sit", "Emote WAVE", "yaw none",
                                     "say hello", "say \"dwell 5\"", "dwell 1.5s"});
        }
    }
    return options;
}

/// A generated NPC on a route of its own, and the lines that describe both.
struct Part {
    std::string name = any_text();
    std::string model = any_text();
    std::string line = any_text();
    Point mark = any_point();
    Point goal = any_point();

    [[nodiscard]] std::string scene(int number) const {
        return fmt::format("route {0} 1{1} {2} say {3}\nroute {0} 2{4} {2}\nroute {0} {5}\n",
                           number, any_waypoint_options(), at(goal), quoted_for_file(line),
                           any_waypoint_options(), any_of({"loop", "pingpong", "once"})) +
               fmt::format("spawn id {0} route {0} name {1} model {2} {3} {4}\n", number,
                           quoted_for_file(name), quoted_for_file(model), at(mark),
                           any_of({"", "key k" + std::to_string(number), "speed run", "speed 0.1",
                                   "pose sit", "yaw 359.99999999999994"}));
    }
};

/// Holds the plugin's orders after a load against what was generated, to the last bit.
void assert_played(FakeHost& host, const Events& load, int number, const Part& part) {
    const Event spawn = load.of("spawn").of_npc(number).first();
    RC_ASSERT(spawn.name == part.name);
    RC_ASSERT(spawn.text == part.model);
    RC_ASSERT(spawn.position == part.mark);
    RC_ASSERT(load.of("walk").of_npc(number).first().position == part.goal);

    FakeBody& body = host.body(number);
    body.report.position = body.goal.value();
    RC_ASSERT(host.frame(0).of("speech").of_npc(number).texts() == Texts{part.line});
}

std::string any_script_line() {
    const std::string npc = std::to_string(any_number(1, 3));
    switch (any_number(0, 3)) {
    case 0:
        return fmt::format("/npc route 1 {}{}", any_number(1, 4), any_waypoint_options());
    case 1:
        return fmt::format("@wait {}", any_number(0, 10'000));
    default:
        return any_of({"/npc spawn route 1 name Extra", "/npc edit " + npc + " route 1 speed run",
                       "/npc remove " + npc, "/npc route 1 pingpong", "/npc restart", "/npc list",
                       "/npc route", "/npc scene save a", "/npc scene load a", "@bodies",
                       "@wall 100 -50 120 50", "@unwall"});
    }
}

} // namespace

TEST_CASE("A waypoint line cut at a bad word equals the line up to that word") {
    FakeHost host;
    host.admin().position = {1, 2, 3};
    host.admin().yaw = 40;
    check_property(100, [&] {
        const std::string before = "/npc route 1 1" + any_waypoint_options();
        const std::string good = "/npc route 1 1" + any_waypoint_options();
        const std::string bad =
            any_number(0, 3) == 0
                ? any_of({"dwell", "emote", "say", "yaw", "at", "at 1", "at 1 2"})
                : any_of({"bogus", "exits", "\"exit\"", "7", "dwell soon", "dwell -1", "dwell 5x",
                          "emote jig", "yaw nan", "at 7 8 up", "at 7 8 2000000",
                          "say " + std::string(256, 'x')}) +
                      any_waypoint_options();
        RC_LOG() << good << " | " << bad << '\n';

        RC_ASSERT(host.type(good) == ok());
        const std::string expected = saved(host);
        host.type(before);
        RC_ASSERT(host.type(good + ' ' + bad) == warning());
        RC_ASSERT(saved(host) == expected);
    });
}

TEST_CASE("Any stage survives save and load, with its exact texts and coordinates") {
    FakeHost host;
    REQUIRE(host.plugin().configure(host.instance(), "speech_range", "0") == nullptr);
    check_property(100, [&] {
        // Lets the limit on repeated lines lapse.
        host.direct({"remove all"});
        host.frame(2001);
        const std::vector<Part> parts(static_cast<std::size_t>(any_number(1, 3)));
        std::string scene;
        for (int number = 0; const Part& part : parts) {
            scene += part.scene(++number);
        }
        RC_LOG() << scene;
        host.data.write("scenes/written.scene", scene);
        RC_ASSERT(host.type("/npc scene load written") == ok());

        const std::string first = saved(host);
        const Events load = host.record([&] { host.type("/npc scene load stage"); });
        RC_ASSERT(load.reply() == ok());
        RC_ASSERT(saved(host) == first);
        // The first frame would also be the arrival of an NPC whose mark is near its goal.
        for (int number = 1; number <= std::ssize(parts); ++number) {
            host.body(number).appeared = false;
        }
        for (int number = 0; const Part& part : parts) {
            host.body(++number).appeared = true;
            assert_played(host, load, number, part);
        }
    });
}

TEST_CASE("Any text that chat accepts survives save and load") {
    FakeHost host;
    host.direct({"spawn"});
    check_property(100, [&] {
        host.type("/npc edit 1 name Plain");
        host.type("/npc edit 1 name " + any_of({"\"", ""}) + any_text());
        const std::string name = host.events.of("dress").last().name;
        const std::string first = saved(host);
        const Events load = host.record([&] { host.type("/npc scene load stage"); });
        RC_ASSERT(load.of("spawn").first().name == name);
        RC_ASSERT(saved(host) == first);
    });
}

TEST_CASE("One seed gives one event stream") {
    check_property(15, [] {
        std::string script = "/npc route 1 1 say Hi\n/npc route 1 2 at 200 0 0\n"
                             "/npc spawn route 1 name Ann\n@wait 1000\n";
        for (auto left = any_number(5, 40); left > 0; --left) {
            script += any_script_line() + '\n';
        }
        RC_LOG() << script;
        const Texts flags{"--seed", std::to_string(any_number(0, 1'000'000))};
        const Outcome first = Stub().run(script, flags);
        RC_ASSERT(first.status == 0);
        RC_ASSERT(!parse_events(first.output).visits().empty());
        RC_ASSERT(Stub().run(script, flags).output == first.output);
    });
}

} // namespace troupe::tests
