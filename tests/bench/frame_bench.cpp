// Each benchmark times its two sides in turn, frame by frame, so that the ratio holds on a busy
// machine. The "Time" column is the first side's CPU time; "CPU" includes the host.

#include "tests/bench/heap.hpp"
#include "tests/bench/timing.hpp"

#include <algorithm>
#include <cmath>

namespace troupe::bench {
namespace {

/// The least that any plugin must do: see which bodies have arrived.
void bare_loop(const Crowd& crowd) {
    const auto goals = crowd.goals();
    auto arrived = std::ranges::count_if(crowd.bodies(), [&](const troupe_body& body) {
        const double east = goals[body.id.index].x - body.position.x;
        const double north = goals[body.id.index].y - body.position.y;
        return east * east + north * north <= 16 * 16;
    });
    benchmark::DoNotOptimize(arrived);
}

void walking_against_bare_loop(benchmark::State& state) {
    Crowd crowd(static_cast<std::size_t>(state.range(0)), Plot::walking);
    const std::size_t arrivals_before = crowd.tally().arrivals;
    std::size_t allocations = 0;
    double plugin_total = 0;
    double bare_total = 0;
    while (state.KeepRunning()) {
        crowd.move_bodies();
        bare_total += cpu_seconds_of([&] { bare_loop(crowd); });
        const std::size_t allocations_before = heap::allocations();
        const double seconds = cpu_seconds_of([&] { crowd.run_plugin(); });
        allocations += heap::allocations() - allocations_before;
        plugin_total += seconds;
        state.SetIterationTime(seconds);
    }
    state.counters["bare_us"] = per_frame(bare_total * 1e6);
    // In a small cast the frame's fixed cost outweighs the loop.
    report_ratio(state, plugin_total / bare_total, state.range(0) < 1000 ? HUGE_VAL : 7);
    state.counters["arrivals"] =
        per_frame(static_cast<double>(crowd.tally().arrivals - arrivals_before));
    state.counters["allocations"] = per_frame(static_cast<double>(allocations));
    state.counters["bytes_per_npc"] = crowd.bytes_per_npc();
}

void stalled_against_walking(benchmark::State& state) {
    Crowd stalled(static_cast<std::size_t>(state.range(0)), Plot::stalled);
    Crowd walking(static_cast<std::size_t>(state.range(0)), Plot::walking);
    compare(state, stalled, walking, 1);
}

void greeting_against_a_tenth(benchmark::State& state) {
    Crowd many(static_cast<std::size_t>(state.range(0)), Plot::greeting);
    Crowd few(static_cast<std::size_t>(state.range(0) / 10), Plot::greeting);
    compare(state, many, few, 12);
}

BENCHMARK(walking_against_bare_loop)->Apply(frames)->Arg(100)->Iterations(100'000);
BENCHMARK(walking_against_bare_loop)->Apply(frames)->Arg(1000)->Iterations(20'000);
BENCHMARK(walking_against_bare_loop)->Apply(frames)->Arg(10'000)->Iterations(4000);
BENCHMARK(stalled_against_walking)->Apply(frames)->Arg(50)->Iterations(100'000);
BENCHMARK(greeting_against_a_tenth)->Apply(frames)->Arg(10'000)->Iterations(1000);

} // namespace
} // namespace troupe::bench
