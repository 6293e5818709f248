// How followers keep station.
#include "tests/support/catch.hpp"
#include "tests/support/stages.hpp"
#include "tests/support/stub.hpp"

#include <set>

namespace troupe::tests {
namespace {

/// NPC 1 leads four, and the admin is out of their way.
std::string squad_in(const std::string& formation) {
    return "@at 0 -900 0\n/npc spawn key lead at 0 0 0 yaw 0 formation " + formation +
           "\n/npc spawn count 4 at -100 0 0 follow lead\n@wait 3000\n";
}

using Stations = std::multiset<std::pair<long, long>>;

/// From the leader, along X and Y.
Stations stations_in(const Events& events, int occurrence = 0) {
    const Point leader = events.body(1, occurrence).position;
    Stations stations;
    for (const int npc : {2, 3, 4, 5}) {
        const Point at = events.body(npc, occurrence).position;
        stations.emplace(std::lround(at.x - leader.x), std::lround(at.y - leader.y));
    }
    return stations;
}

std::string looks(int count) {
    std::string script;
    for (; count > 0; --count) {
        script += "@wait 100\n@bodies\n";
    }
    return script;
}

} // namespace

TEST_CASE("Each formation halts in rank, facing as its leader does, also after a turn about") {
    const auto [formation, east] = GENERATE(
        table<std::string, Stations>({{"line", {{0, 64}, {0, -64}, {0, 128}, {0, -128}}},
                                      {"column", {{-64, 0}, {-128, 0}, {-192, 0}, {-256, 0}}},
                                      {"wedge", {{-45, 45}, {-45, -45}, {-91, 91}, {-91, -91}}}}));
    CAPTURE(formation);
    Stations west;
    for (const auto& [x, y] : east) {
        west.emplace(-x, y);
    }
    const Events events =
        play(squad_in(formation) + "/npc goto lead at 900 0 0\n@wait 9000\n@bodies\n"
                                   "/npc goto lead at 0 0 0\n@wait 9000\n@bodies");
    CHECK(stations_in(events, 0) == east);
    CHECK(stations_in(events, 1) == west);
    for (const int npc : {1, 2, 3, 4, 5}) {
        CHECK(std::remainder(events.body(npc, 0).yaw, 360) == Approx(0).margin(1));
        CHECK(events.body(npc, 1).yaw == Approx(180).margin(1));
    }
}

TEST_CASE("A line marches abreast of its leader") {
    const Events events =
        play(squad_in("line") + "/npc goto lead at 2000 0 0\n@wait 5000\n" + looks(10));
    for (int look = 0; look < 10; ++look) {
        for (const auto& [ahead, beside] : stations_in(events, look)) {
            CHECK(std::abs(ahead) < 32);
            CHECK(std::abs(beside) % 64 == 0);
        }
    }
}

TEST_CASE("Followers make way for a leader who turns about") {
    const std::string formation = GENERATE("fan", "line", "column", "wedge");
    const Events events = play(squad_in(formation) +
                               "/npc goto lead at 900 0 0\n@wait 9000\n"
                               "/npc goto lead at 0 0 0\n" +
                               looks(50));
    for (int look = 0; look < 50; ++look) {
        for (const auto& [x, y] : stations_in(events, look)) {
            CAPTURE(formation, look, x, y);
            CHECK(std::max(std::abs(x), std::abs(y)) >= 30);
        }
    }
}

TEST_CASE("Followers squeeze into file in a passage, and spread out after it") {
    const std::string formation = GENERATE("fan", "line", "wedge");
    CAPTURE(formation);
    const Events events =
        play(squad_in(formation) + "@wall 400 30 1200 800\n@wall 400 -800 1200 -30\n"
                                   "/npc goto lead at 1000 0 0\n@wait 12000\n@bodies\n"
                                   "/npc goto lead at 1800 0 0\n@wait 12000\n@bodies");
    long behind = -1000;
    for (const auto& [x, y] : stations_in(events, 0)) {
        CHECK(x - std::exchange(behind, x) >= 40);
        CHECK(x <= -40);
        CHECK(std::abs(y) < 30);
    }
    CHECK(std::ranges::count_if(stations_in(events, 1),
                                [](const auto& each) { return std::abs(each.second) > 30; }) >= 2);
    CHECK(events.of("stall").empty());
}

TEST_CASE("Those who are ordered to follow keep the leader's formation") {
    const Events events = play("@at 0 -900 0\n/npc spawn key lead at 0 0 0 yaw 0 formation column\n"
                               "/npc spawn count 4 group squad at 300 300 0\n"
                               "/npc follow squad lead\n@wait 100\n@bodies\n@wait 9000\n@bodies");
    CHECK(events.body(2, 0).position != events.of("spawn").of_npc(2).first().position);
    CHECK(stations_in(events, 1) == Stations{{-64, 0}, {-128, 0}, {-192, 0}, {-256, 0}});
}

TEST_CASE("One who takes over a route leads its own followers and the inherited ones as one") {
    const Events events = play(square + R"(
        /npc route 1 tweak 2 remove
        /npc route 1 tweak 3 dwell 1h yaw 90
        /npc spawn key other at 0 -900 0
        /npc spawn key heir at -64 0 0 follow ann formation column
        /npc spawn key inherited at -128 0 0 follow ann
        /npc spawn at 0 -999 0 follow other
        /npc spawn key own at -192 0 0 follow heir
        @wait 15000
        @bodies)");
    CHECK(distance(events.body(3).position, {600, 300, 0}) < 1);
    CHECK(distance(events.body(4).position, {600, 236, 0}) < 1);
    CHECK(distance(events.body(6).position, {600, 172, 0}) < 1);
}

TEST_CASE("At a halt, followers face as their leader does") {
    const Events events = play(R"(
        /npc spawn key off at 0 0 0 yaw 0
        /npc spawn key t follow off
        /npc spawn key u follow t
        @wait 5000
        @bodies
        /npc edit off yaw 90
        @wait 1000
        @bodies)");
    for (const int follower : {2, 3}) {
        CHECK(events.body(follower, 0).yaw == Approx(0));
        CHECK(events.body(follower, 1).yaw == Approx(90));
    }
    const Events dwell = play(square + "/npc route 1 tweak 1 dwell 1h yaw 270\n"
                                       "/npc spawn at 0 0 0 follow ann\n@wait 5000\n@bodies");
    CHECK(dwell.body(2).yaw == Approx(270));
}

} // namespace troupe::tests
