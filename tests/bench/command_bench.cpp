// Commands and loads on a large stage.

#include "tests/bench/scenes.hpp"
#include "tests/bench/timing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace troupe::bench {
namespace {

using Lines = std::vector<std::string>;

constexpr std::size_t cast_size = 10'000;

/// Each round leaves the stage as it found it. The undo and redo of a command are timed too.
const Lines for_walkers{"list",          "more",
                        "route",         "route 5",
                        "route 5 check", "why 7",
                        "help",          "spawn key new at 0 0 0",
                        "undo",          "redo",
                        "remove new",    "edit 7 speed run",
                        "undo",          "route 5 insert 2 at 1 1 24",
                        "undo",          "route 5 tweak 1 await bell",
                        "signal bell",   "undo",
                        "route 5 clear", "undo",
                        "remove 7",      "undo",
                        "say 7 Halt",    "pause all",
                        "resume all",    "restart all"};
const Lines for_a_town{"list",
                       "place",
                       "more",
                       "get",
                       "quest",
                       "place p0 show",
                       "place p0 timeline",
                       "why 7",
                       "life 7",
                       "edit 7 calendar on",
                       "calendar 7 week",
                       "habits",
                       "set alarm 1",
                       "undo",
                       "place new at 0 0 0",
                       "undo",
                       "place p0 at 5 5 0",
                       "undo",
                       "rule 7 add place p0 time 8-9",
                       "undo",
                       "rule 7 paint days sat place p4",
                       "undo",
                       "spawn at 0 0 0",
                       "undo",
                       "remove 7",
                       "undo",
                       "time advance 3h",
                       "time advance 3h walk",
                       "time speed 60",
                       "undo",
                       "pause all",
                       "resume all",
                       "restart all"};
const Lines for_rules{"set alarm 9",        "undo",
                      "time set 23",        "time set 12",
                      "place square show",  "place square timeline",
                      "place inn at 9 9 0", "undo"};
const Lines for_orders{"goto all at 0 900 24 run",
                       "surround all me 400",
                       "surround all me",
                       "follow all me",
                       "face all me",
                       "stop all",
                       "vanish all",
                       "appear all at 900 0 24",
                       "release all",
                       "appear all"};
const Lines for_clearing{"remove all", "undo"};

/// The time is that of the slowest command, and the label names the three slowest.
void slowest_command(benchmark::State& state, std::string (*scene)(), const Lines& lines,
                     std::size_t npcs = cast_size) {
    Crowd crowd{npcs + 1, scene()};
    crowd.configure("plans_per_second", 500);
    crowd.play(1000);
    std::vector<std::vector<double>> times(lines.size());
    const auto median = [](std::vector<double> each) {
        std::ranges::sort(each);
        return each.at(each.size() / 2);
    };
    while (state.KeepRunning()) {
        for (std::size_t index = 0; index < lines.size(); ++index) {
            times[index].push_back(cpu_seconds_of([&] { crowd.command(lines[index]); }));
            crowd.play(40);
        }
        state.SetIterationTime(std::ranges::max(times, {}, median).back());
    }
    std::multimap<double, std::string, std::greater<>> ranked;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        ranked.emplace(median(times[index]),
                       lines[index] + (lines[index] == "undo" ? ' ' + lines[index - 1] : ""));
    }
    std::string label;
    for (auto next = ranked.begin();
         next != ranked.end() && std::distance(ranked.begin(), next) < 3; ++next) {
        label += fmt::format("{}: {:.1f} ms; ", next->second, next->first * 1000);
    }
    state.SetLabel(label);
    hold_to_target(state, ranked.begin()->first, frame_budget);
}

void loading_against_a_tenth(benchmark::State& state, std::string (*scene)(std::size_t)) {
    Crowd many{cast_size, scene(cast_size)};
    Crowd few{cast_size / 10, scene(cast_size / 10)};
    many.command("scene save many");
    few.command("scene save few");
    double many_total = 0;
    double few_total = 0;
    while (state.KeepRunning()) {
        few_total += cpu_seconds_of([&] { few.command("scene load few"); });
        const double seconds = cpu_seconds_of([&] { many.command("scene load many"); });
        many_total += seconds;
        state.SetIterationTime(seconds);
    }
    report_ratio(state, many_total / few_total, 12);
}

/// The counter is the game time from the order to the first step, at 20 frames a second.
void start_of_an_order(benchmark::State& state) {
    Crowd crowd{1, "spawn at 500 0 24\n"};
    double slowest = 0;
    while (state.KeepRunning()) {
        for (const char* order : {"goto 1 me", "follow 1 me", "surround 1 me"}) {
            crowd.command("restart 1");
            crowd.play(7);
            state.SetIterationTime(cpu_seconds_of([&] { crowd.command(order); }));
            int frames = 0;
            for (; crowd.bodies().front().position.x == 500 && frames < 100; ++frames) {
                crowd.play(1);
            }
            slowest = std::max(slowest, frames * 50.0);
        }
    }
    state.counters["game_ms"] = slowest;
    hold_to_target(state, slowest, 150);
}

void rounds(benchmark::internal::Benchmark* settings) {
    settings->UseManualTime()->Unit(benchmark::kMillisecond)->Iterations(9)->Repetitions(1);
}

std::string walkers() {
    return walking_scene(cast_size);
}
std::string town() {
    return town_scene(cast_size);
}
std::string ruled() {
    return ruled_scene(cast_size, 3, cast_size);
}

BENCHMARK_CAPTURE(slowest_command, walkers, walkers, for_walkers)->Apply(rounds);
BENCHMARK_CAPTURE(slowest_command, town, town, for_a_town)->Apply(rounds);
BENCHMARK_CAPTURE(slowest_command, rules, ruled, for_rules)->Apply(rounds);
BENCHMARK_CAPTURE(
    slowest_command, clearing_128, [] { return walking_scene(128); }, for_clearing, 128)
    ->Apply(rounds);
BENCHMARK_CAPTURE(
    slowest_command, clearing_2000, [] { return walking_scene(2000); }, for_clearing, 2000)
    ->Apply(rounds);
BENCHMARK_CAPTURE(slowest_command, clearing, walkers, for_clearing)->Apply(rounds);
BENCHMARK_CAPTURE(
    slowest_command, orders_to_128, [] { return walking_scene(128); }, for_orders, 128)
    ->Apply(rounds);
BENCHMARK(start_of_an_order)->Apply(rounds);
BENCHMARK_CAPTURE(loading_against_a_tenth, walkers, [](std::size_t npcs) {
    return walking_scene(npcs);
})->Apply(rounds);
BENCHMARK_CAPTURE(loading_against_a_tenth, town, town_scene)->Apply(rounds);

} // namespace
} // namespace troupe::bench
