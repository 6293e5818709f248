#include "commands/reply/times.hpp"

#include "stage/wording/reply.hpp"

namespace troupe::commands {

using namespace routines;

std::string hour_words(GameTime hour) {
    const auto rest = (hour % one_minute).count();
    return fmt::format("{:02}:{:02}{}", hour / one_hour, hour % one_hour / one_minute,
                       rest == 0 ? "" : fmt::format(":{:02}.{:03}", rest / 1000, rest % 1000));
}

std::string hours_words(Hours hours) {
    return fmt::format("{}-{}", hour_words(hours.from), hour_words(hours.to));
}

std::string weekdays_words(Weekdays days) {
    const auto has = [&](std::size_t day) { return (days >> day & 1) != 0; };
    std::string words;
    for (std::size_t day = 0; day < weekday_words.size(); ++day) {
        const bool continues = day > 0 && has(day - 1);
        if (has(day) && !(continues && has(day + 1))) {
            words.append(words.empty() ? "" : continues ? "-" : ",").append(weekday_words.at(day));
        }
    }
    return words;
}

std::string dayparts_words(const std::vector<Daypart>& dayparts) {
    std::string words;
    for (const auto& [name, start] : dayparts) {
        words += fmt::format("{}{} {}", words.empty() ? "" : " ", name, hour_words(start));
    }
    return words;
}

std::string minute_of(GameTime time) {
    return hour_words(time_of_day(time) - time % one_minute);
}

std::string describe_time(GameTime time, const Timekeeping& timekeeping) {
    constexpr std::array months{"January",   "February", "March",    "April",
                                "May",       "June",     "July",     "August",
                                "September", "October",  "November", "December"};
    const std::chrono::year_month_day date = date_of(time);
    return fmt::format("day {}, {} {} {}, {}, {}", mark(day_of(time)),
                       mark(weekday_names.at(weekday_of(time))), unsigned{date.day()},
                       months.at(unsigned{date.month()} - 1), mark(minute_of(time)),
                       mark(timekeeping.daypart_at(time).name));
}

} // namespace troupe::commands
