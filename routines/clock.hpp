#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace troupe::routines {

/// Time in the game: since day 1 began, or since midnight.
using GameTime = std::chrono::milliseconds;

constexpr GameTime one_minute = std::chrono::minutes{1};
constexpr GameTime one_hour = std::chrono::hours{1};
constexpr GameTime one_day = std::chrono::days{1};
constexpr GameTime opening_time = 8 * one_hour;
constexpr std::int64_t last_day = 1'000'000;
/// The clock goes no further.
constexpr GameTime end_of_time = last_day * one_day - GameTime{1};

/// Day 1 is a Monday.
constexpr std::array<std::string_view, 7> weekday_names{
    "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};
constexpr std::array<std::string_view, 7> weekday_words{"mon", "tue", "wed", "thu",
                                                        "fri", "sat", "sun"};

/// A bit for each weekday, Monday's lowest.
using Weekdays = std::uint8_t;
constexpr Weekdays every_day = 0x7F;

/// From 1.
constexpr std::int64_t day_of(GameTime time) {
    return time / one_day + 1;
}

constexpr GameTime time_of_day(GameTime time) {
    return time % one_day;
}

constexpr GameTime midnight_before(GameTime time) {
    return time - time_of_day(time);
}

/// 0 is Monday.
constexpr std::size_t weekday_of(GameTime time) {
    return static_cast<std::size_t>(time / one_day % 7);
}

/// Takes a weekday's name in lower case, or its first three or more letters.
std::optional<std::size_t> weekday_named(std::string_view word);

/// Day 1 is 1 January.
std::chrono::year_month_day date_of(GameTime time);

/// Hours of each day, with the start and without the end. Equal ends mean all day.
struct Hours {
    GameTime from{};
    GameTime to{}; ///< Up to 24:00.

    bool operator==(const Hours&) const = default;

    [[nodiscard]] constexpr bool contains(GameTime hour) const {
        return from < to ? from <= hour && hour < to : from <= hour || hour < to;
    }

    /// Whether `hour` is in the part of them that lies after midnight.
    [[nodiscard]] constexpr bool began_yesterday(GameTime hour) const {
        return to < from && hour < to;
    }
};

struct Daypart {
    std::string name;
    GameTime start{};

    bool operator==(const Daypart&) const = default;
};

/// How the clock runs.
struct Timekeeping {
    bool on = true;
    double speed = 30; ///< Game minutes a real minute.
    /// At least one, in the order of their starts.
    std::vector<Daypart> dayparts{{"morning", 6 * one_hour},
                                  {"afternoon", 12 * one_hour},
                                  {"evening", 18 * one_hour},
                                  {"night", 22 * one_hour}};

    bool operator==(const Timekeeping&) const = default;

    /// Before the first start of a day, the last daypart goes on.
    [[nodiscard]] const Daypart& daypart_at(GameTime time) const;
    [[nodiscard]] const Daypart* daypart_named(std::string_view name) const;
    [[nodiscard]] GameTime length_of(const Daypart& daypart) const;
};

/// What time it is. Clocks that were set alike are equal however long they have run since, so the
/// flow of time never stands in the way of an undo.
struct Clock {
    std::optional<GameTime> set_to;
    GameTime flowed{};

    bool operator==(const Clock& other) const { return set_to == other.set_to; }

    [[nodiscard]] GameTime now() const {
        return std::min(set_to.value_or(opening_time) + flowed, end_of_time);
    }
};

} // namespace troupe::routines
