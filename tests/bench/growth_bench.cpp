// Long runs of typed commands, against a tenth of them.

#include "tests/bench/timing.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

namespace troupe::bench {
namespace {

/// The lines that are timed, and the scene on which they are typed.
struct Job {
    std::size_t npcs = 0;
    std::string scene;
    std::vector<std::string> lines;
};

Job with_cast(std::size_t npcs) {
    Job job{npcs, "place a at 0 0 0\nplace b at 99 0 0\n", {}};
    for (std::size_t npc = 1; npc <= npcs; ++npc) {
        job.scene += fmt::format("spawn at {} 0 0\n", npc);
    }
    return job;
}

/// Each rule has seven minutes of its own.
Job rules_for(std::size_t npcs, std::size_t rules) {
    Job job = with_cast(npcs);
    for (std::size_t npc = 1; npc <= npcs; ++npc) {
        for (std::size_t from = 0; from < 7 * rules; from += 7) {
            job.lines.push_back(fmt::format("rule {} add place {} time {}:{:02}-{}:{:02}", npc,
                                            from % 2 == 0 ? 'a' : 'b', from / 60, from % 60,
                                            (from + 7) / 60, (from + 7) % 60));
        }
    }
    return job;
}

Job more_ruled_npcs(std::size_t tenths) {
    return rules_for(10 * tenths, 200);
}

Job more_rules_each(std::size_t tenths) {
    return rules_for(100, 20 * tenths);
}

/// The hours overlap, so each new rule's condition must be held against those of the others.
Job more_rivals_each(std::size_t tenths) {
    Job job = with_cast(10);
    for (std::size_t npc = 1; npc <= job.npcs; ++npc) {
        for (std::size_t rule = 0; rule < 20 * tenths; ++rule) {
            job.lines.push_back(
                fmt::format("rule {} add place a time {}-{} priority {} if \"v{} > 1\"", npc,
                            rule * 7 % 24, rule * 11 % 23, rule % 5, rule));
        }
    }
    return job;
}

Job chain(std::size_t tenths) {
    Job job = with_cast(1000 * tenths);
    for (std::size_t npc = 2; npc <= job.npcs; ++npc) {
        job.lines.push_back(fmt::format("edit {} follow {}", npc, npc - 1));
    }
    return job;
}

Job cues(std::size_t tenths) {
    Job job{1000 * tenths, "", {}};
    for (std::size_t npc = 1; npc <= job.npcs; ++npc) {
        job.scene += fmt::format("spawn at {0} 0 0 enter cue{0}\n", npc);
        job.lines.push_back(fmt::format("signal cue{}", npc));
    }
    return job;
}

/// All have the same name, and so have their homes.
Job citizens(std::size_t tenths) {
    Job job{300 * tenths, "place far at 0 0 999\n", {"import citizens.json"}};
    const std::filesystem::path folder = Crowd::data_folder() + "/import";
    std::filesystem::remove_all(folder);
    std::filesystem::create_directories(folder);
    std::ofstream file{folder / "citizens.json"};
    file << R"({"citizens": {)";
    for (std::size_t npc = 0; npc < job.npcs; ++npc) {
        file << fmt::format(
            R"({0}"{1}": {{"name": "Guard", "position": {2}, "schedule": {{"enabled": true,
               "locations": [{{"id": "l", "name": "Home", "position": {2}}}],
               "entries": [{{"id": "e", "name": "Rest", "location-id": "l"}}]}}}})",
            npc > 0 ? "," : "", npc,
            fmt::format(R"({{"x": {}, "y": 0, "z": {}}})", npc % 50, npc / 50));
    }
    file << "}}";
    return job;
}

double seconds_for(const Job& job) {
    Crowd crowd{job.npcs, job.scene};
    return cpu_seconds_of([&] {
        for (const std::string& line : job.lines) {
            crowd.command(line);
        }
    });
}

void against_a_tenth(benchmark::State& state, Job (*job)(std::size_t tenths), double target = 15) {
    double whole_total = 0;
    double tenth_total = 0;
    while (state.KeepRunning()) {
        tenth_total += seconds_for(job(1));
        const double seconds = seconds_for(job(10));
        whole_total += seconds;
        state.SetIterationTime(seconds);
    }
    report_ratio(state, whole_total / tenth_total, target);
}

void runs(benchmark::internal::Benchmark* settings) {
    settings->UseManualTime()->Unit(benchmark::kMillisecond)->Iterations(3)->Repetitions(1);
}

BENCHMARK_CAPTURE(against_a_tenth, more_ruled_npcs, more_ruled_npcs)->Apply(runs);
// Ten times the rules are a hundred times the pairs.
BENCHMARK_CAPTURE(against_a_tenth, more_rules_each, more_rules_each, 100)->Apply(runs);
BENCHMARK_CAPTURE(against_a_tenth, more_rivals_each, more_rivals_each, 100)->Apply(runs);
BENCHMARK_CAPTURE(against_a_tenth, chain, chain)->Apply(runs);
BENCHMARK_CAPTURE(against_a_tenth, cues, cues)->Apply(runs);
BENCHMARK_CAPTURE(against_a_tenth, citizens, citizens)->Apply(runs);

} // namespace
} // namespace troupe::bench
