// Unsetting the variables of a day, a week or a month.
#include "routines/habits/community.hpp"

namespace troupe::routines {
namespace {

/// Weeks begin on Sunday, and day 1 is a Monday.
std::int64_t week_of(GameTime time) {
    return day_of(time) / 7;
}

std::chrono::year_month month_of(GameTime time) {
    return date_of(time).year() / date_of(time).month();
}

bool has_ending(std::string_view name, const std::vector<std::string_view>& endings) {
    return std::ranges::any_of(endings,
                               [&](std::string_view ending) { return name.ends_with(ending); });
}

} // namespace

std::vector<std::string_view> Community::endings_by(GameTime time) const {
    std::vector<std::string_view> endings = ended_;
    for (const auto& [ending, has_ended] :
         {std::pair{"_today", day_of(last_seen_) != day_of(time)},
          std::pair{"_thisweek", week_of(last_seen_) != week_of(time)},
          std::pair{"_thismonth", month_of(last_seen_) != month_of(time)}}) {
        if (has_ended && std::ranges::count(endings, ending) == 0) {
            endings.emplace_back(ending);
        }
    }
    return endings;
}

std::vector<std::string> Community::variables_ending_by(GameTime time) const {
    const std::vector<std::string_view> endings = endings_by(time);
    std::vector<std::string> names;
    for (auto next = story_.variables.begin(); !endings.empty() && next != story_.variables.end();
         ++next) {
        if (has_ending(next->first, endings)) {
            names.push_back(next->first);
        }
    }
    return names;
}

bool Community::reset_variables() {
    constexpr int names_a_frame = 1000;
    if (day_of(last_seen_) != day_of(now())) {
        reset_from_.clear();
        ended_ = endings_by(now());
    }
    last_seen_ = now();
    if (ended_.empty()) {
        return true;
    }
    auto next = story_.variables.lower_bound(reset_from_);
    for (int left = names_a_frame; left > 0 && next != story_.variables.end(); --left) {
        const std::string& name = next->first;
        if (has_ending(name, ended_)) {
            scheduler_.note_variable(name);
            next = story_.variables.erase(next);
            ++revision_;
        } else {
            ++next;
        }
    }
    if (next == story_.variables.end()) {
        ended_.clear();
    } else {
        reset_from_ = next->first;
    }
    return ended_.empty();
}

void Community::restart_calendar() {
    last_seen_ = now();
    ended_.clear();
}

} // namespace troupe::routines
