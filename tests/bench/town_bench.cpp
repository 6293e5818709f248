// Routines and habits. As in frame_bench.cpp, the two sides of a ratio are timed in turn.

#include "tests/bench/heap.hpp"
#include "tests/bench/scenes.hpp"
#include "tests/bench/timing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <numeric>

namespace troupe::bench {
namespace {

void fifty_rules_against_one(benchmark::State& state) {
    const auto npcs = static_cast<std::size_t>(state.range(0));
    Crowd many(npcs, ruled_scene(npcs, 50, 0));
    Crowd few(npcs, ruled_scene(npcs, 1, 0));
    compare(state, many, few, 1.2);
}

/// Against 10 readers among 1,000 NPCs.
void setting_a_variable(benchmark::State& state) {
    const auto npcs = static_cast<std::size_t>(state.range(0));
    Crowd measured(npcs, ruled_scene(npcs, 1, static_cast<std::size_t>(state.range(1))));
    Crowd yardstick(1000, ruled_scene(1000, 1, 10));
    double measured_total = 0;
    double yardstick_total = 0;
    for (int round = 0; state.KeepRunning(); ++round) {
        const std::string command = fmt::format("set alarm {}", round % 2);
        yardstick_total += cpu_seconds_of([&] { yardstick.command(command); });
        const double seconds = cpu_seconds_of([&] { measured.command(command); });
        measured_total += seconds;
        state.SetIterationTime(seconds);
    }
    state.counters["other_us"] = per_frame(yardstick_total * 1e6);
    report_ratio(state, measured_total / yardstick_total,
                 0.12 * static_cast<double>(state.range(1)));
}

class LivingTown {
public:
    explicit LivingTown(std::size_t people) : crowd_{people, town_scene(people)} {
        crowd_.configure("plans_per_second", people / 20);
    }

    /// A day is twelve minutes.
    void live_a_day() {
        constexpr int frames_a_day = 14'400;
        for (int frame = 0; frame < frames_a_day; ++frame) {
            crowd_.move_bodies();
            frames.push_back(cpu_seconds_of([&] { crowd_.run_plugin(); }));
        }
    }

    [[nodiscard]] double total() const {
        return std::accumulate(frames.begin(), frames.end(), 0.0);
    }
    [[nodiscard]] std::size_t arrivals() const { return crowd_.tally().arrivals; }

    std::vector<double> frames;

private:
    Crowd crowd_;
};

void a_week_against_a_tenth(benchmark::State& state) {
    const auto people = static_cast<std::size_t>(state.range(0));
    while (state.KeepRunning()) {
        const std::size_t before = heap::bytes_in_use();
        LivingTown many{people};
        LivingTown few{people / 10};
        const auto held = [&] {
            return static_cast<double>(heap::bytes_in_use() - before -
                                       (many.frames.capacity() + few.frames.capacity()) *
                                           sizeof(double));
        };
        // The first week fills the weekly variables, so memory is compared with the second.
        for (int day = 1; day <= 14; ++day) {
            few.live_a_day();
            many.live_a_day();
            state.counters[day <= 7 ? "bytes_day_7" : "bytes_day_14"] =
                held() / (1.1 * static_cast<double>(people));
        }
        state.SetIterationTime(many.total() / 2);
        report_ratio(state, many.total() / few.total(), 12);
        state.counters["arrivals_ratio"] =
            static_cast<double>(many.arrivals()) / static_cast<double>(few.arrivals());
        std::ranges::sort(many.frames);
        state.counters["median_us"] = many.frames.at(many.frames.size() / 2) * 1e6;
        hold_to_target(state, many.frames.back(), frame_budget);
        state.counters["worst_us"] = many.frames.back() * 1e6;
    }
}

/// The frame in which a habit without end is stopped.
void stopping(benchmark::State& state, const char* script) {
    const std::filesystem::path pack = Crowd::data_folder() + "/routines/endless";
    std::filesystem::create_directories(pack / "AI/high_priority");
    std::ofstream{pack / "AI/high_priority/endless.lua"} << script;
    Crowd crowd(1, "spawn at 0 0 0\nfallback 1 life\ntime set 8\n");
    double total = 0;
    while (state.KeepRunning()) {
        crowd.command("habits reload");
        double worst = 0;
        for (int frame = 0; frame < 6; ++frame) {
            worst = std::max(worst, cpu_seconds_of([&] { crowd.run_plugin(); }));
        }
        state.SetIterationTime(worst);
        total += worst;
    }
    hold_to_target(state, total / static_cast<double>(state.iterations()), frame_budget);
    std::filesystem::remove_all(pack);
}

void scripts(benchmark::internal::Benchmark* settings) {
    settings->Apply(frames)->Iterations(20);
}

BENCHMARK(fifty_rules_against_one)->Apply(frames)->Arg(1000)->Iterations(20'000);
BENCHMARK(setting_a_variable)
    ->Apply(frames)
    ->Args({10'000, 10})
    ->Args({1000, 100})
    ->Iterations(5000);
BENCHMARK(a_week_against_a_tenth)
    ->UseManualTime()
    ->Unit(benchmark::kSecond)
    ->Arg(10'000)
    ->Iterations(1)
    ->Repetitions(1);
BENCHMARK_CAPTURE(stopping, loop, "while true do end")->Apply(scripts);
BENCHMARK_CAPTURE(stopping, pcall, "while true do pcall(error) end")->Apply(scripts);
BENCHMARK_CAPTURE(stopping, recursion, "local function f() return 1 + f() end f()")->Apply(scripts);
BENCHMARK_CAPTURE(stopping, allocation, "local t = {} while true do t[#t + 1] = {} end")
    ->Apply(scripts);
BENCHMARK_CAPTURE(stopping, pattern, "while true do ('a'):rep(30):find('a*a*b') end")
    ->Apply(scripts);
BENCHMARK_CAPTURE(stopping, coroutines, "while true do coroutine.wrap(coroutine.yield)() end")
    ->Apply(scripts);
BENCHMARK_CAPTURE(stopping, comparing, "local a = ('\\0'):rep(500) while a <= a do end")
    ->Apply(scripts);
BENCHMARK_CAPTURE(stopping, format, "while true do string.format('%99.99f', 1e308) end")
    ->Apply(scripts);
BENCHMARK_CAPTURE(stopping, tostring, "while true do tostring(1e308) end")->Apply(scripts);
BENCHMARK_CAPTURE(stopping, fmod, "while true do math.fmod(1e308, 3e-308) end")->Apply(scripts);
BENCHMARK_CAPTURE(stopping, bytes,
                  "local a = ('a'):rep(500) while true do math.max(a:byte(1, -1)) end")
    ->Apply(scripts);

} // namespace
} // namespace troupe::bench
