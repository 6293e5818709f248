// Scripts, triggers and memories, with 128 NPCs and 64 players.

#include "tests/bench/scenes.hpp"
#include "tests/bench/timing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <thread>

namespace troupe::bench {
namespace {

constexpr std::size_t bodies = 128;

/// They stand in rows, with that much between the first and the origin.
void fill_with_players(Crowd& crowd, double away) {
    for (int index = 1; index < 64; ++index) {
        const int row = index / 8;
        crowd.join({index % 8 * 60.0 - away, row * 60.0, 24});
    }
}

/// Half of the triggers are of places, and half of NPCs.
std::string idle_scene(std::size_t each) {
    std::string scene = walking_scene(bodies);
    for (std::size_t number = 0; number < each; ++number) {
        scene += fmt::format("script s{0} add say 1 Halt\nplace p{0} at {1} {2} 24\n", number,
                             5000 + number % 32 * 300, number / 32 * 300);
        scene += number % 2 == 0
                     ? fmt::format("on enter p{0} do play s{0}\n", number)
                     : fmt::format("on near {} 100 do play s{}\n", 20 + number % 100, number);
    }
    return scene;
}

void idle_against_ten(benchmark::State& state) {
    Crowd many{bodies, idle_scene(1000)};
    Crowd few{bodies, idle_scene(10)};
    for (Crowd* crowd : {&many, &few}) {
        fill_with_players(*crowd, 3000);
        crowd->play(100);
    }
    compare(state, many, few, 1.5);
}

void report_worst(benchmark::State& state, std::vector<double> times) {
    std::ranges::sort(times);
    state.SetIterationTime(times.back());
    state.counters["median_ms"] = times[times.size() / 2] * 1000;
    hold_to_target(state, times.back(), frame_budget);
}

/// All begin in one frame, and are heard by everyone. The time is the worst frame's.
void playing_256(benchmark::State& state) {
    std::string scene = walking_scene(bodies) + "set n 0\n";
    for (std::size_t number = 0; number < 256; ++number) {
        for (const char* step :
             {"shout {1} Line {{var:n}}", "add n 1", "meanwhile goto {1} at {2} 200 24",
              "wait 0-2s", "emote {1} salute", "release {1}"}) {
            scene += fmt::format(fmt::runtime(std::string{"script s{0} add "} + step + '\n'),
                                 number, number % bodies + 1, number * 20);
        }
        scene += fmt::format("script s{0} repeat on\non cue go do play s{0}\n", number);
    }
    Crowd crowd{bodies, scene};
    fill_with_players(crowd, 0);
    crowd.play(10);
    while (state.KeepRunning()) {
        std::vector<double> times{cpu_seconds_of([&] { crowd.command("signal go"); })};
        for (int frame = 0; frame < 1200; ++frame) {
            crowd.move_bodies();
            times.push_back(cpu_seconds_of([&] { crowd.run_plugin(); }));
        }
        state.counters["lines"] = static_cast<double>(crowd.tally().speeches);
        report_worst(state, std::move(times));
    }
}

/// The time is the worst frame's on the wall clock, so that waiting for the disk would count.
void keeping_10000_players(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    std::string scene = walking_scene(bodies) + "on timer 1s do add p7:n 1\n";
    for (std::size_t number = 0; number < 10'000; ++number) {
        for (const char* variable : {"met", "debt", "errand"}) {
            scene += fmt::format("memory p{} set {} 1\n", number, variable);
        }
    }
    Crowd crowd{bodies, scene};
    fill_with_players(crowd, 0);
    for (const char* command : {"scene save crowd", "scene auto crowd"}) {
        crowd.command(command);
    }
    while (state.KeepRunning()) {
        std::vector<double> times;
        for (int frame = 0; frame < 3000; ++frame) {
            crowd.move_bodies();
            const Clock::time_point start = Clock::now();
            const double busy = cpu_seconds_of([&] { crowd.run_plugin(); });
            times.push_back(std::chrono::duration<double>{Clock::now() - start}.count());
            state.counters["worst_cpu_ms"] =
                std::max<double>(state.counters["worst_cpu_ms"], busy * 1000);
            // The rest of a server's frame, in which the other thread writes.
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
        }
        report_worst(state, std::move(times));
    }
    crowd.command("scene auto none");
}

void one_run(benchmark::internal::Benchmark* settings) {
    settings->UseManualTime()->Unit(benchmark::kMillisecond)->Iterations(1)->Repetitions(1);
}

BENCHMARK(idle_against_ten)->Apply(frames)->Iterations(20'000);
BENCHMARK(playing_256)->Apply(one_run);
BENCHMARK(keeping_10000_players)->Apply(one_run);

} // namespace
} // namespace troupe::bench
