// How the plugin reads what a host reports of its bodies, and what it orders.
#include "tests/support/catch.hpp"
#include "tests/support/fake_host.hpp"

namespace troupe::tests {
namespace {

const Texts one_walker{"route 1 1 at 300 0 0", "route 1 2 at 600 0 0", "spawn at 0 0 0 route 1"};

/// Sets NPC 1 walking, and leaves its report to the test.
troupe_body& take_over_walker(FakeHost& host) {
    host.direct(one_walker);
    host.run(100);
    host.body(1).frozen = true;
    return host.body(1).report;
}

std::size_t count_orders(const Events& events) {
    return events.size() - events.of("log").size() - events.of("reply").size();
}

} // namespace

TEST_CASE("An NPC has arrived within 16 units across and 48 in height") {
    const auto arrives_at = [](troupe_vector position) {
        FakeHost host;
        take_over_walker(host).position = position;
        return !host.frame().visits().empty();
    };
    CHECK(arrives_at({284, 0, 48}));
    CHECK(arrives_at({311, 11, -48}));
    CHECK_FALSE(arrives_at({283.9, 0, 0}));
    CHECK_FALSE(arrives_at({312, 12, 0}));
    CHECK_FALSE(arrives_at({300, 0, 48.1}));
    CHECK_FALSE(arrives_at({300, 0, -48.1}));
}

TEST_CASE("The orders at a waypoint are face, emote, say, and after the dwell exit and walk") {
    FakeHost host;
    host.direct({"route 1 1 at 100 0 0 exit dwell 1s say Hi emote sit yaw 90",
                 "route 1 2 at 900 0 0", "spawn at 0 0 0 name Ann route 1"});
    host.frame();
    const Events events = host.run(3000);
    REQUIRE(events.types() == Texts{"arrive", "face", "emote", "speech", "emote", "walk"});
    CHECK(events.at(1).yaw == 90);
    CHECK(events.at(2).kind == "held");
    CHECK(events.last().position == Point{900, 0, 0});
}

TEST_CASE("A walk is ordered once, not every frame") {
    FakeHost host;
    host.direct(one_walker);
    host.run(1500);
    CHECK(host.events.of("walk").size() == 1);
    CHECK(host.frame().empty());
}

TEST_CASE("No path stalls the NPC at once, and stops it without moving it") {
    FakeHost host;
    take_over_walker(host).status = TROUPE_BODY_NO_PATH;
    const Events events = host.frame();
    CHECK(events.of("stall").first().reason == "no path");
    CHECK(events.of("stall").first().waypoint == 1);
    CHECK(events.of("stop").size() == 1);
    CHECK(events.of("place").empty());
}

TEST_CASE("Unreachable goals cost no more orders or queries than reachable ones") {
    FakeHost host;
    host.direct({"route 1 1 at 300 0 0", "route 1 2 at 600 0 0"});
    host.direct(Texts(50, "spawn at 0 0 0 route 1"));
    host.run(100);
    for (int npc = 1; npc <= 50; ++npc) {
        host.body(npc).frozen = true;
        host.body(npc).report.status = npc % 2 == 0 ? TROUPE_BODY_NO_PATH : TROUPE_BODY_MOVING;
    }
    host.queries = 0;
    const Events giving_up = host.run(9000);
    CHECK(giving_up.of("stall").size() == 50);
    CHECK(giving_up.of("walk").empty());
    CHECK(count_orders(host.run(60'000)) == 0);
    CHECK(host.queries == 0);
}

TEST_CASE("Time blocked by a player does not count toward a stall") {
    FakeHost host;
    troupe_body& report = take_over_walker(host);
    CHECK(host.run(5000).of("stall").empty());
    report.status = TROUPE_BODY_BLOCKED;
    CHECK(host.run(60'000).of("stall").empty());
    report.status = TROUPE_BODY_MOVING;
    CHECK(host.run(2500).of("stall").empty());
    CHECK(host.run(1000).of("stall").size() == 1);
}

TEST_CASE("Progress is the path left, not the straight distance") {
    FakeHost host;
    troupe_body& report = take_over_walker(host);
    report.path_left = 5000;
    for (int second = 0; second < 30; ++second) {
        report.position.x -= 100;
        report.path_left -= 100;
        host.run(1000);
    }
    CHECK(host.events.of("stall").empty());
}

TEST_CASE("A status that answers an older order is ignored") {
    FakeHost host;
    take_over_walker(host).status = TROUPE_BODY_NO_PATH;
    host.direct({"route 1 1 at 0 300 0"});
    CHECK(host.run(1000).of("stall").empty());
}

TEST_CASE("Death counts whichever order it answers") {
    FakeHost host;
    troupe_body& report = take_over_walker(host);
    report.order = 0;
    report.status = TROUPE_BODY_DEAD;
    const Events events = host.run(9000);
    CHECK(events.of("despawn").size() == 1);
    CHECK(events.of("spawn").size() == 1);
    CHECK(events.visits(2) == Numbers{1, 2});
}

TEST_CASE("Reports of bodies that are not the plugin's are ignored") {
    FakeHost host;
    troupe_body& report = take_over_walker(host);
    const troupe_body honest = report;
    report.status = TROUPE_BODY_DEAD;
    ++report.id.generation;
    CHECK(host.frame().empty());
    report.id = {UINT32_MAX, honest.id.generation};
    CHECK(host.frame().empty());
    report = honest;
}

TEST_CASE("An NPC waits for a body that is slow to appear") {
    FakeHost host;
    host.on_spawn = [](FakeBody& body) { body.appeared = false; };
    host.direct({"route 1 1 at 0 0 0", "route 1 2 at 300 0 0", "spawn at 0 0 0 route 1"});
    CHECK(count_orders(host.run(20'000)) == 0);
    host.body(1).appeared = true;
    CHECK(host.run(2500).visits() == Numbers{1, 2});
}

TEST_CASE("A failed spawn is tried again less and less often, until it works") {
    FakeHost host;
    host.on_spawn = [](FakeBody& body) {
        body.frozen = true;
        body.report.status = TROUPE_BODY_LOST;
    };
    host.direct(one_walker);
    host.run(60'000);
    const Events tries = host.events.of("spawn");
    REQUIRE(tries.size() >= 4);
    CHECK(tries.size() < 20);
    CHECK(tries.at(3).time - tries.at(2).time > tries.at(1).time - tries.at(0).time);
    CHECK(host.events.of("despawn").size() + host.body_count() == tries.size());

    host.on_spawn = nullptr;
    CHECK(host.run(120'000).visits(2) == Numbers{1, 2});
}

TEST_CASE("An NPC that is removed while its body is lost does not come back") {
    FakeHost host;
    take_over_walker(host).status = TROUPE_BODY_LOST;
    host.frame();
    host.direct({"remove 1"});
    CHECK(count_orders(host.run(60'000)) == 0);
    CHECK(host.body_count() == 0);
}

TEST_CASE("The host is told an NPC's name and model, and when they change") {
    FakeHost host;
    host.direct({"spawn name Ann model sarge", "edit 1 yaw 5", "edit 1 name none model major"});
    CHECK(host.events.of("spawn").first().name == "Ann");
    CHECK(host.events.of("spawn").texts() == Texts{"sarge"});
    CHECK(host.events.of("dress").texts() == Texts{"major"});
    CHECK(host.events.of("dress").first().name.empty());
}

TEST_CASE("A new NPC stands as far ahead as the trace allows") {
    FakeHost host;
    host.direct({"spawn"});
    host.trace_fraction = 0.5;
    host.direct({"spawn"});
    CHECK(host.body(1).report.position.x == 64);
    CHECK(host.body(2).report.position.x == Approx(31).margin(1));
}

TEST_CASE("restart_map keeps the stage and gives every NPC a new body at its mark") {
    FakeHost host;
    host.direct(one_walker);
    host.run(3000);
    host.time = 0;
    const Events events = host.record([&] { host.plugin().restart_map(host.instance(), 0); });
    CHECK(events.of("despawn").size() == 1);
    CHECK(events.of("spawn").first().position == Point{0, 0, 0});
    CHECK(host.run(4500).visits() == Numbers{1, 2});
}

TEST_CASE("end_map and destroy despawn every body") {
    FakeHost host;
    host.direct({"spawn", "spawn"});
    REQUIRE(host.body_count() == 2);
    SECTION("end_map") {
        host.plugin().end_map(host.instance());
        host.frame();
    }
    SECTION("destroy") {
        host.destroy();
    }
    CHECK(host.body_count() == 0);
}

} // namespace troupe::tests
