#include "commands/grammar/hours.hpp"

#include "routines/condition.hpp"
#include "routines/spelling.hpp"

namespace troupe::commands {
namespace {

using routines::GameTime;

constexpr GameTime half_a_day = routines::one_day / 2;

/// `7:30 P.M.` as `7:30pm`.
std::string tidied(std::string_view words) {
    std::string word = lower_case(words);
    if (word.ends_with(".m.")) {
        word.replace(word.size() - 3, 3, "m");
    }
    // The grammar lets nothing else through that is not ASCII.
    std::erase_if(word, [](unsigned char byte) { return byte <= ' ' || byte > '~'; });
    return word;
}

/// `19.30` as `19:30`. Anything that no clock could show stays as it is.
std::string with_minutes(const std::string& word) {
    const std::size_t point = word.find_first_of(".,:");
    if (point == std::string::npos) {
        return word;
    }
    const std::string changed = std::string{word}.replace(point, 1, ":");
    return routines::hour_in(changed) ? changed : word;
}

bool names_half_of_day(std::string_view word) {
    return word.ends_with('m');
}

/// A leading zero belongs to the 24-hour clock.
bool fits_either_half(const std::string& word) {
    return !names_half_of_day(word) && !word.starts_with('0') && routines::hour_in(word + "pm");
}

std::optional<TimeRange> range_between(const std::string& from, const std::string& to) {
    auto start = routines::hour_in(from);
    const auto end = routines::hour_in(to);
    if (!start || !end) {
        return std::nullopt;
    }
    if (to.ends_with("pm") && fits_either_half(from) && *routines::hour_in(from + "pm") < *end) {
        start = routines::hour_in(from + "pm");
    }
    return TimeRange{routines::time_of_day(*start), *end};
}

/// The range with one of its ends in the other half of the day, if that is as likely.
std::optional<TimeRange> in_other_half(const std::string& from, const std::string& to,
                                       TimeRange taken) {
    const bool overnight = taken.most < taken.least;
    if (fits_either_half(from) && names_half_of_day(to)) {
        const bool moved = taken.least != *routines::hour_in(from);
        const bool likely = moved || (overnight && to.ends_with("am"));
        return likely ? std::optional{TimeRange{routines::time_of_day(taken.least + half_a_day),
                                                taken.most}}
                      : std::nullopt;
    }
    // `11:00-10:00` is how Troupe itself writes a range of the 24-hour clock.
    const bool as_saved = from.find(':') == 2 && to.find(':') == 2 && !names_half_of_day(from);
    const bool likely = overnight && !as_saved && fits_either_half(to) &&
                        (fits_either_half(from) || names_half_of_day(from)) &&
                        taken.most + half_a_day > taken.least && taken.most < half_a_day;
    return likely ? std::optional{TimeRange{taken.least, taken.most + half_a_day}} : std::nullopt;
}

} // namespace

Converted to_hour(std::string_view words) {
    const auto hour = routines::hour_in(tidied(words));
    if (!hour || *hour == routines::one_day) {
        return words.find_first_of("0123456789") == 0 ? Fault::out_of_range : Fault::wrong_kind;
    }
    return hour->count();
}

Converted to_hours(std::string_view from, std::string_view to) {
    const auto range = range_between(tidied(from), tidied(to));
    return range ? Converted{*range} : Fault::wrong_kind;
}

Doubts doubts_about_hour(std::string_view words) {
    const std::string word = tidied(words);
    const auto taken = routines::hour_in(word);
    const auto other = routines::hour_in(with_minutes(word));
    if (!taken || taken == other) {
        return {};
    }
    return {{Doubt::Kind::fraction, std::string{words}, taken->count(), other->count()}};
}

Doubts doubts_about_hours(std::string_view from, std::string_view to) {
    const std::string words = std::string{from}.append("-").append(to);
    const std::string start = tidied(from);
    const std::string end = tidied(to);
    const TimeRange taken = *range_between(start, end);
    Doubts doubts;
    if (const auto other = range_between(with_minutes(start), with_minutes(end)); other != taken) {
        doubts.push_back({Doubt::Kind::fraction, words, taken, *other});
    }
    if (const auto other = in_other_half(start, end, taken)) {
        doubts.push_back({Doubt::Kind::half_of_day, words, taken, *other});
    }
    return doubts;
}

Doubts doubts_about_condition(std::string_view text) {
    const auto parsed = routines::Condition::parse(text);
    const auto* condition = std::get_if<routines::Condition>(&parsed);
    if (condition == nullptr) {
        return {};
    }
    Doubts doubts;
    for (const routines::Comparison& comparison : condition->comparisons()) {
        if (comparison.variable.kind == routines::Variable::Kind::hour) {
            std::ranges::move(doubts_about_hour(comparison.literal), std::back_inserter(doubts));
        }
    }
    return doubts;
}

} // namespace troupe::commands
