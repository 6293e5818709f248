// What worked with a release works now. Each release's folder has a data folder that it wrote,
// scripts for the stub, and the events that its own stub gave for them. Never record those anew.
#include "tests/support/catch.hpp"
#include "tests/support/stub.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>
#include <sstream>

namespace troupe::tests {
namespace {

namespace fs = std::filesystem;

/// All that a program may rely on. The wording of replies is for people, and may change.
Texts promised_in(const Events& events, const std::set<std::string>& known_types) {
    Texts lines;
    for (const Event& event : events) {
        const bool is_reply = event.type == "reply";
        if (known_types.contains(event.type) && !(is_reply && event.kind == "ok")) {
            const auto [x, y, z] = event.position;
            lines.push_back(fmt::format(
                "{} {} npc {} to {} {} {} {} {} {} {} {} {} at {} {} {} {}", event.time, event.type,
                event.npc, event.to, event.kind, event.name, is_reply ? "" : event.text,
                event.phase, event.emote, event.place, event.route, event.waypoint, std::lround(x),
                std::lround(y), std::lround(z), std::lround(event.yaw)));
        }
    }
    return lines;
}

void furnish(const Stub& stub, const fs::path& release) {
    fs::copy(release / "data", stub.data().path(), fs::copy_options::recursive);
}

/// Without comments and blank lines, in any order.
std::multiset<std::string> statements_of(const std::string& scene) {
    std::multiset<std::string> statements;
    std::istringstream text{scene};
    for (std::string line; std::getline(text, line);) {
        if (!line.empty() && !line.starts_with('#')) {
            statements.insert(line);
        }
    }
    return statements;
}

fs::path first_release() {
    return source_folder() / "tests/releases/1.0.0";
}

} // namespace

TEST_CASE("Scripts for the stub of 1.0.0 give the same events on its files") {
    const std::string name = GENERATE("patrols", "routines", "habits", "next-visit");
    CAPTURE(name);
    const Events then = parse_events(read_file(first_release() / "events" / (name + ".jsonl")));
    const Texts types = then.types();
    std::set<std::string> known{types.begin(), types.end()};
    REQUIRE(known.contains("arrive"));
    known.insert({"stall", "despawn", "speech", "emote"});

    const Stub stub;
    furnish(stub, first_release());
    const Events now = stub.play(read_file(first_release() / "scripts" / (name + ".txt")));
    CHECK(promised_in(now, known) == promised_in(then, known));
}

TEST_CASE("A story of 1.0.0 goes on with its variables, its quest and its clock") {
    const Stub stub;
    furnish(stub, first_release());
    CHECK(stub.play("@map village\n/npc get gold\n/npc quest\n/npc time").reply() ==
          ok("gold = 12", "active, at step mill", "13:00"));
}

TEST_CASE("A scene and the recoveries of 1.0.0 load whole, and are saved as it wrote them") {
    const std::string name = GENERATE("village", "recovery-village", "recovery-village--2");
    CAPTURE(name);
    const Stub stub;
    furnish(stub, first_release());
    const std::string then = stub.read_scene(name);
    const std::string load = "/npc scene load " + name;
    CHECK(stub.play("@map village\n" + load + "\n/npc scene save again").reply(load) ==
          ok("Loaded"));
    CHECK(statements_of(stub.read_scene("again")) == statements_of(then));
}

} // namespace troupe::tests
