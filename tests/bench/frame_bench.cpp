// Each benchmark times its two sides in turn, frame by frame, so that the ratio holds on a busy
// machine. The "Time" column is the first side's CPU time; "CPU" includes the host.

#include "tests/bench/crowd.hpp"
#include "tests/bench/heap.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>

namespace troupe::bench {
namespace {

double cpu_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

/// Reading this clock is a system call, which takes longer than a small frame. So the time of an
/// empty interval is taken off.
template <typename Work>
double cpu_seconds_of(Work work) {
    const double before_nothing = cpu_seconds();
    const double start = cpu_seconds();
    work();
    return (cpu_seconds() - start) - (start - before_nothing);
}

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

benchmark::Counter per_frame(double total) {
    return {total, benchmark::Counter::kAvgIterations};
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
    state.counters["ratio"] = plugin_total / bare_total;
    state.counters["arrivals"] =
        per_frame(static_cast<double>(crowd.tally().arrivals - arrivals_before));
    state.counters["allocations"] = per_frame(static_cast<double>(allocations));
    state.counters["bytes_per_npc"] = crowd.bytes_per_npc();
}

void compare(benchmark::State& state, Crowd& measured, Crowd& yardstick) {
    double measured_total = 0;
    double yardstick_total = 0;
    while (state.KeepRunning()) {
        yardstick.move_bodies();
        yardstick_total += cpu_seconds_of([&] { yardstick.run_plugin(); });
        measured.move_bodies();
        const double seconds = cpu_seconds_of([&] { measured.run_plugin(); });
        measured_total += seconds;
        state.SetIterationTime(seconds);
    }
    state.counters["other_us"] = per_frame(yardstick_total * 1e6);
    state.counters["ratio"] = measured_total / yardstick_total;
}

void stalled_against_walking(benchmark::State& state) {
    Crowd stalled(static_cast<std::size_t>(state.range(0)), Plot::stalled);
    Crowd walking(static_cast<std::size_t>(state.range(0)), Plot::walking);
    compare(state, stalled, walking);
}

void greeting_against_a_tenth(benchmark::State& state) {
    Crowd many(static_cast<std::size_t>(state.range(0)), Plot::greeting);
    Crowd few(static_cast<std::size_t>(state.range(0) / 10), Plot::greeting);
    compare(state, many, few);
}

void frames(benchmark::internal::Benchmark* settings) {
    settings->UseManualTime()->Unit(benchmark::kMicrosecond);
}

BENCHMARK(walking_against_bare_loop)->Apply(frames)->Arg(100)->Iterations(100'000);
BENCHMARK(walking_against_bare_loop)->Apply(frames)->Arg(1000)->Iterations(20'000);
BENCHMARK(walking_against_bare_loop)->Apply(frames)->Arg(10'000)->Iterations(4000);
BENCHMARK(stalled_against_walking)->Apply(frames)->Arg(50)->Iterations(100'000);
BENCHMARK(greeting_against_a_tenth)->Apply(frames)->Arg(10'000)->Iterations(1000);

} // namespace
} // namespace troupe::bench
