// check and why name what the host finds in the way.
#include "tests/support/catch.hpp"
#include "tests/support/fake_host.hpp"

namespace troupe::tests {
namespace {

using Ways = std::vector<std::pair<Point, Point>>;

/// A door at x = 500 lets nobody east. Ann stands at 0 0 0, and route 1 leads through the door.
struct Vault {
    explicit Vault(const std::function<void(troupe_host&)>& adjust = {}) : host{adjust} {
        host.has_path = [](Point from, Point to) { return from.x > 500 || to.x < 500; };
        host.obstacle = [this](Point from, Point to) {
            asked.emplace_back(from, to);
            return answer;
        };
        host.direct(
            {"route 1 1 at 900 0 0", "route 1 2 at 100 0 0", "spawn key ann name Ann at 0 0 0"});
        host.frame();
    }

    /// Ann's body stays at 0 0 0, and answers each walk with that status.
    void fail_walks(std::uint32_t status, int frames = 20) {
        for (int frame = 0; frame < frames; ++frame) {
            FakeBody& body = host.body(1);
            body.report.position = {};
            if (std::exchange(body.goal, std::nullopt)) {
                body.report.status = status;
                body.report.path_left = 900;
            }
            host.frame();
        }
    }

    const char* answer = "the locked door \"vault\" at 500 0 24";
    Ways asked;
    FakeHost host;
};

constexpr const char* vault_door = "In the way: the locked door \"vault\" at 500 0 24";

} // namespace

TEST_CASE("A route's check names the obstacle on each leg that has no path") {
    Vault vault;
    CHECK(vault.host.type("/npc route 1 check") ==
          warning("no path from waypoint 2 to waypoint 1", vault_door));
    CHECK(vault.asked == Ways{{{100, 0, 0}, {900, 0, 0}}});
}

TEST_CASE("A script's check asks for the obstacles of only the faults that it shows") {
    Vault vault;
    for (int walk = 0; walk < 25; ++walk) {
        vault.host.direct(
            {"script raid add goto ann at 900 0 0", "script raid add appear ann at 0 0 0"});
    }
    CHECK(vault.host.type("/npc script raid check") ==
          warning("Step 1: There is no path", vault_door, "And 5 more"));
    CHECK(vault.asked == Ways(20, {{0, 0, 0}, {900, 0, 0}}));
}

TEST_CASE("why names the obstacle between a stalled NPC and its goal, and nothing else asks") {
    const std::string command = GENERATE("edit ann route 1", "goto ann at 900 0 0",
                                         "edit ann follow boss", "follow ann me");
    CAPTURE(command);
    Vault vault;
    vault.host.admin().position = {900, 0, 0};
    vault.host.frame();
    vault.host.direct({"spawn key boss at 900 0 0", command, "why ann"});
    vault.fail_walks(TROUPE_BODY_NO_PATH, 26);
    CHECK(vault.host.plugin().inspect(vault.host.instance(), "why 1") != nullptr);
    CHECK(vault.asked.empty());
    CHECK(vault.host.type("/npc why ann") == ok(vault_door));
    REQUIRE(vault.asked.size() == 1);
    CHECK(vault.asked.front().first == Point{0, 0, 0});
    // An order leads to a free place beside those who stand there.
    CHECK(distance(vault.asked.front().second, {900, 0, 0}) < 64);
}

TEST_CASE("why names the obstacle of an NPC that gets no nearer, unless it is paused") {
    Vault vault;
    vault.host.direct({"edit ann route 1"});
    vault.fail_walks(TROUPE_BODY_MOVING, 200);
    CHECK(vault.host.type("/npc why ann") == ok("no nearer", vault_door));
    vault.host.direct({"pause ann", "why ann"});
    CHECK(vault.asked.size() == 1);
}

TEST_CASE("why names the obstacle between an NPC and the post that it was moved from") {
    Vault vault;
    vault.host.direct({"edit ann at 900 0 0"});
    vault.fail_walks(TROUPE_BODY_NO_PATH, 40);
    CHECK(vault.host.type("/npc why ann") == ok("keeps trying", vault_door));
    CHECK(vault.asked == Ways{{{0, 0, 0}, {900, 0, 0}}});
}

TEST_CASE("An obstacle's name stays text") {
    Vault vault;
    vault.answer = "the door \"{0} %s\n/npc remove all\xFF\"";
    CHECK(vault.host.type("/npc route 1 check") ==
          warning("In the way: the door \"{0} %s?/npc remove all?\""));
}

TEST_CASE("No obstacle is named by a host that finds none, or is older than the query") {
    Vault silent;
    silent.answer = GENERATE(as<const char*>{}, nullptr, "");
    Vault older{[](troupe_host& table) { table.size = offsetof(troupe_host, obstacle); }};
    for (Vault* vault : {&silent, &older}) {
        CHECK_THAT(vault->host.type("/npc route 1 check").text,
                   has("no path") && !has("In the way"));
    }
    CHECK(older.asked.empty());
}

} // namespace troupe::tests
