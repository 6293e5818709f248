// troupe-bench: Google Benchmark's program, but that it fails when a target is missed.

#include "tests/bench/timing.hpp"

#include <iostream>

namespace troupe::bench {
namespace {

class Judge : public benchmark::ConsoleReporter {
public:
    Judge() : ConsoleReporter{OO_Tabular} {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            const auto share = run.counters.find(target_counter);
            const bool is_final = run.repetitions == 1 || run.aggregate_name == "median";
            if (is_final && share != run.counters.end() && share->second > 1) {
                misses_.push_back(run.benchmark_name());
            }
        }
    }

    [[nodiscard]] const std::vector<std::string>& misses() const { return misses_; }

private:
    std::vector<std::string> misses_;
};

} // namespace
} // namespace troupe::bench

int main(int count, char** arguments) {
    benchmark::Initialize(&count, arguments);
    if (benchmark::ReportUnrecognizedArguments(count, arguments)) {
        return 2;
    }
    troupe::bench::Judge judge;
    const std::size_t run = benchmark::RunSpecifiedBenchmarks(&judge);
    benchmark::Shutdown();
    for (const std::string& name : judge.misses()) {
        std::cout << "Missed its target: " << name << '\n';
    }
    return run == 0 || !judge.misses().empty() ? 1 : 0;
}
