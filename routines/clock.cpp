#include "routines/clock.hpp"

#include <algorithm>

namespace troupe::routines {

std::optional<std::size_t> weekday_named(std::string_view word) {
    for (std::size_t weekday = 0; weekday < weekday_words.size(); ++weekday) {
        if (word.starts_with(weekday_words.at(weekday)) &&
            weekday_names.at(weekday).substr(3).starts_with(word.substr(3))) {
            return weekday;
        }
    }
    return std::nullopt;
}

std::chrono::year_month_day date_of(GameTime time) {
    using namespace std::chrono;
    // A year that begins on a Monday, and has no leap day.
    return sys_days{2001y / January / 1} + floor<days>(time);
}

const Daypart& Timekeeping::daypart_at(GameTime time) const {
    const auto later = std::ranges::upper_bound(dayparts, time_of_day(time), {}, &Daypart::start);
    return later == dayparts.begin() ? dayparts.back() : *std::prev(later);
}

const Daypart* Timekeeping::daypart_named(std::string_view name) const {
    const auto found = std::ranges::find(dayparts, name, &Daypart::name);
    return found != dayparts.end() ? &*found : nullptr;
}

GameTime Timekeeping::length_of(const Daypart& daypart) const {
    const auto later = std::ranges::upper_bound(dayparts, daypart.start, {}, &Daypart::start);
    return (later != dayparts.end() ? later->start : dayparts.front().start + one_day) -
           daypart.start;
}

} // namespace troupe::routines
