#include "routines/habits/habit.hpp"

#include "base/text.hpp"
#include "routines/habits/interface.hpp"

#include <map>
#include <utility>

namespace troupe::routines {
namespace {

/// Takes a comment off the front: `-- …`, or `--[==[ … ]==]` with any number of `=`.
bool take_comment(std::string_view& source) {
    if (!source.starts_with("--")) {
        return false;
    }
    const std::size_t bracket =
        source.starts_with("--[") ? source.find_first_not_of('=', 3) : source.size();
    const bool is_long = bracket < source.size() && source[bracket] == '[';
    const std::string end = is_long ? ']' + std::string(bracket - 3, '=') + ']' : "\n";
    const std::size_t found = source.find(end);
    if (is_long && found == std::string_view::npos) {
        return false;
    }
    source.remove_prefix(found != std::string_view::npos ? found + end.size() : source.size());
    return true;
}

} // namespace

bool Habit::has_code() const {
    std::string_view rest = file_.source;
    do {
        rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
    } while (take_comment(rest));
    return !rest.empty();
}

void Habit::note(const Sandbox::Failure& failure, int failures) {
    if (error_.empty()) {
        error_ = printable(file_.path()) +
                 (failure.line > 0 ? ':' + std::to_string(failure.line) : "") + ": " +
                 failure.message;
    }
    failures_ += failures;
    if (is_switched_off()) {
        sandbox_.reset();
    }
}

void Habit::compile() {
    if (std::exchange(compiled_, true)) {
        return;
    }
    if (!file_.trouble.empty()) {
        note({0, file_.trouble}, most_failures);
    } else if (has_code()) {
        sandbox_ = std::make_unique<Sandbox>();
        if (const auto failure = sandbox_->compile(file_.source, furnish_functions)) {
            note(*failure, most_failures);
        }
    }
}

Habit::Run Habit::run(Visit& visit) {
    constexpr std::size_t steps_to_start_lua = 5000;
    const std::size_t compiling = compiled_ ? 0 : steps_to_start_lua + file_.source.size();
    compile();
    if (!sandbox_) {
        return {false, compiling};
    }
    const auto failure = sandbox_->run(furnish_visit, &visit);
    const Run result{!failure, compiling + sandbox_->steps()};
    if (failure) {
        note(*failure, 1);
    }
    return result;
}

std::vector<Habit> habits_from(std::vector<HabitFile> files) {
    std::map<std::pair<bool, std::string>, HabitFile*> winners;
    for (HabitFile& file : files) {
        winners[{!file.high_priority, lower_case(file.name)}] = &file;
    }
    std::vector<Habit> habits;
    habits.reserve(winners.size());
    for (const auto& [identity, file] : winners) {
        habits.emplace_back(std::move(*file));
    }
    return habits;
}

} // namespace troupe::routines
