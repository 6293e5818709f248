// What holds after any run of edits.
#include "tests/support/catch.hpp"
#include "tests/support/property.hpp"

#include <fmt/core.h>
#include <rapidcheck.h>

#include <algorithm>

namespace troupe::tests {
namespace {

std::string any_position() {
    return fmt::format("at {} {} 0", any_number(-200, 200), any_number(-200, 200));
}

std::string any_waypoint() {
    return any_position() + any_of({"", "", " dwell 200-900", " await go", " signal go", " remove",
                                    " await player", " speed run"});
}

/// Many are refused, which is part of the test.
std::string any_edit(bool with_other_activities) {
    const std::string route = fmt::format("route {} ", any_number(1, 2));
    const std::string waypoint = std::to_string(any_number(1, 4));
    const std::string npc = std::to_string(any_number(1, 4));
    Texts options{"route 1",    "route 2",  "route none",       "start " + waypoint, "enter go",
                  "enter none", "greet 99", "key k" + waypoint, any_position()};
    if (with_other_activities) {
        options.insert(options.end(), {"follow " + waypoint, "follow 1", "wander 50"});
    }
    return "/npc " +
           any_of({route + "add " + any_waypoint(), route + waypoint + ' ' + any_waypoint(),
                   route + "insert " + waypoint + ' ' + any_waypoint(),
                   route + "tweak " + waypoint + ' ' + any_waypoint(), route + "delete " + waypoint,
                   route + "delete " + waypoint,
                   route + any_of({"loop", "pingpong", "once", "clear", "name wall", "stuck skip"}),
                   "spawn " + any_of(options), "edit " + npc + ' ' + any_of(options),
                   "edit " + npc + ' ' + any_of(options), "remove " + npc,
                   any_of({"chatter " + npc + " add Hi", "remove all", "scene load start",
                           "scene merge start"})});
}

/// Of the clock, and of the variables that end with a day or go with an NPC.
std::string any_story_edit() {
    const std::string name =
        any_of({"a_today", "b_thisweek", "c_thismonth", "npc4.x", "npc5.y_today", "k1.z"});
    return "/npc " +
           any_of({"set " + name + ' ' + std::to_string(any_number(1, 9)), "set " + name + " 1",
                   "unset " + name, "time advance " + any_of({"2h", "1d", "6d", "31d"}),
                   "time day " + std::to_string(any_number(1, 40)), "time set 5", "spawn",
                   "remove 4", "quest q step 1"});
}

void set_stage(FakeHost& host) {
    host.data.write(
        "scenes/start.scene",
        "time speed 0\nroute 1 name wall\nroute 1 1 at 100 0 0\nroute 1 2 at 100 100 0\nroute 1 3 "
        "at 0 100 0\n"
        "route 2 1 at -100 0 0\nroute 2 2 at -100 -100 0\n"
        "spawn key k1 at 0 0 0 route 1\nspawn at 0 0 0 route 2\nspawn at 9 9 0 start 3 route 1\n");
    host.direct({"scene auto start"});
}

/// Gives the stage of `set_stage`, and an empty history.
void start_map(FakeHost& host) {
    host.plugin().begin_map(host.instance(), "fake", host.time);
}

std::string with_log(std::string line) {
    RC_LOG() << line << '\n';
    return line;
}

} // namespace

TEST_CASE("Undoing every command gives the scene before, and redoing them the one after") {
    FakeHost host;
    set_stage(host);
    check_property(60, [&] {
        start_map(host);
        const std::string before = saved(host);
        for (auto left = any_number(1, 30); left > 0; --left) {
            host.type(with_log(any_number(0, 2) > 0 ? any_edit(true) : any_story_edit()));
            host.frame(any_number(0, 500));
        }
        const std::string after = saved(host);
        RC_ASSERT(host.type("/npc scene check stage") == ok());
        const auto to_the_end = [&](const std::string& verb) {
            Reply reply = host.type("/npc " + verb);
            for (; reply == ok(); reply = host.type("/npc " + verb)) {
                host.frame();
            }
            RC_ASSERT(reply == error("nothing to " + verb));
            return saved(host);
        };
        RC_ASSERT(to_the_end("undo") == before);
        RC_ASSERT(to_the_end("redo") == after);
    });
    CHECK_THAT(host.log(), !has("Internal error"));
}

TEST_CASE("Under any edits, no NPC heads for a waypoint that does not exist") {
    FakeHost host;
    set_stage(host);
    std::size_t goals_checked = 0;
    check_property(60, [&] {
        start_map(host);
        for (auto left = any_number(1, 25); left > 0; --left) {
            host.type(with_log(any_number(0, 3) > 0
                                   ? any_edit(false)
                                   : any_of({"/npc undo", "/npc redo", "/npc signal go",
                                             "/npc pause 1", "/npc resume"})));
            host.run(any_number(0, 12) * 50);
            const std::string routes = host.type("/npc route").text;
            for (const auto& [npc, goal] : host.goals()) {
                const std::size_t walker = routes.find(fmt::format("  NPC {}", npc));
                const std::string waypoint = fmt::format(": at {} {} {}", goal.x, goal.y, goal.z);
                RC_ASSERT(walker != std::string::npos);
                // The waypoint is listed under the same route as the NPC.
                RC_ASSERT(routes.find(waypoint, routes.rfind("Route ", walker)) < walker);
                ++goals_checked;
            }
        }
    });
    CHECK(goals_checked > 500);
    CHECK_THAT(host.log(), !has("Internal error"));
}

} // namespace troupe::tests
