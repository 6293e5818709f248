// Searching the mesh: a little at a time, and by what a body has learnt.
#include "navigation/paths/planner.hpp"
#include "tests/navigation/steering/yards.hpp"

namespace troupe::tests {
namespace {

using navigation::Budget;

constexpr Vector west{100, 200, 0};
constexpr Vector east{700, 200, 0};

/// The way south of the block is the shorter.
MapWriter round_a_block() {
    MapWriter map{arena};
    map.box({0, 0, -16}, {800, 600, 0});
    map.box({300, 150, 0}, {500, 400, 200});
    return map;
}

struct Found {
    navigation::Path path;
    int turns = 0;
};

Found plan(const TrialGround& ground, const navigation::Lessons& lessons, Budget each_turn) {
    const auto& terrain = ground.simulation.terrain();
    const auto footing = [&](Vector feet) {
        return terrain.onto_mesh(feet + Vector{0, 0, 25}).value();
    };
    navigation::Planner planner{ground.level, terrain.world(), footing(west), footing(east),
                                lessons};
    int turns = 1;
    for (Budget budget = each_turn; !planner.resume(budget); budget = each_turn) {
        ++turns;
    }
    return {planner.take_path().value_or(navigation::Path{}), turns};
}

} // namespace

TEST_CASE("A search that is spread over many turns finds the same path") {
    const TrialGround ground{round_a_block()};
    const Found at_once = plan(ground, {}, 100'000);
    const Found spread = plan(ground, {}, 1);
    CHECK(at_once.turns == 1);
    CHECK(spread.turns > 3);
    REQUIRE(at_once.path.size() > 2);
    CHECK(std::ranges::equal(at_once.path, spread.path, {}, &navigation::PathPoint::position,
                             &navigation::PathPoint::position));
}

TEST_CASE("Bodies take turns at a frame's budget, and none that waits says there is no path") {
    TrialGround ground{round_a_block()};
    ground.budget = 60;
    std::vector<const TrialGround::Body*> bodies;
    for (int number = 0; number < 8; ++number) {
        const Vector aside{0, 40.0 * number, 0};
        bodies.push_back(&ground.send(number, west + aside, east + aside));
    }
    const auto count = [&](Status status) {
        return std::ranges::count(bodies, status, [](auto* body) { return body->decision.status; });
    };
    ground.wait(2 * TrialGround::frame);
    CHECK(count(Status::blocked) >= 6);
    CHECK_FALSE(ground.run(2, [&] { return count(Status::no_path) > 0; }));
    CHECK(ground.all_arrive());
}

TEST_CASE("In gravity that the map does not have, no path leaps a gap") {
    MapWriter map{arena};
    map.box({0, 0, -16}, {350, 400, 0});
    map.box({450, 0, -16}, {800, 400, 0});
    const TrialGround ground{map};
    CHECK_FALSE(plan(ground, {}, 100'000).path.empty());
    CHECK(plan(ground, {.is_heavy = true}, 100'000).path.empty());
}

TEST_CASE("A penalty sends a path the other way round, and an infinite one closes its polygon") {
    const TrialGround ground{round_a_block()};
    const auto polygon_at = [&](Vector feet) {
        return ground.level.floor()
            .footing_near(feet + Vector{0, 0, 25}, {8, 8, 32})
            .value()
            .polygon;
    };
    const auto path_with = [&](Vector feet, double penalty) {
        return plan(ground, {.penalties = {{polygon_at(feet), penalty}}}, 100'000).path;
    };
    const auto goes_north = [&](double penalty) {
        return std::ranges::any_of(path_with({400, 75, 0}, penalty),
                                   [](const auto& point) { return point.position.y > 400; });
    };
    CHECK_FALSE(goes_north(1));
    CHECK(goes_north(2000));
    CHECK_FALSE(path_with(east, 1e6).empty());
    CHECK(path_with(east, HUGE_VAL).empty());
}

} // namespace troupe::tests
