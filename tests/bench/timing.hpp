#pragma once

#include "tests/bench/crowd.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>

namespace troupe::bench {

inline double cpu_seconds() {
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

constexpr double frame_budget = 5e-3;
constexpr const char* target_counter = "of_target";

/// The program fails if the median of the repetitions is above its target.
inline void hold_to_target(benchmark::State& state, double measured, double target) {
    benchmark::Counter& share = state.counters[target_counter];
    share = std::max<double>(share, measured / target);
}

/// The same for the counter "ratio", which it sets.
inline void report_ratio(benchmark::State& state, double ratio, double target) {
    state.counters["ratio"] = ratio;
    hold_to_target(state, ratio, target);
}

inline benchmark::Counter per_frame(double total) {
    return {total, benchmark::Counter::kAvgIterations};
}

/// Times the frames of both in turn.
inline void compare(benchmark::State& state, Crowd& measured, Crowd& yardstick, double target) {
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
    report_ratio(state, measured_total / yardstick_total, target);
}

inline void frames(benchmark::internal::Benchmark* settings) {
    settings->UseManualTime()->Unit(benchmark::kMicrosecond);
}

} // namespace troupe::bench
