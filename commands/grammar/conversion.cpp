#include "commands/grammar/conversion.hpp"

#include "base/text.hpp"
#include "routines/spelling.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace troupe::commands {
namespace {

double number_in(const Converted& converted) {
    return std::get<double>(std::get<Value>(converted));
}

} // namespace

// X3's own converters do not read every double back exactly, and they accept "nan".
Converted to_number(std::string_view numeral, double least, double most) {
    const std::size_t sign_length = numeral.find_first_of("0123456789.,");
    const bool negative = sign_length > 0 && numeral.front() != '+';
    std::string digits{numeral.substr(sign_length)};
    if (routines::could_be_thousands(digits)) {
        return Fault::ambiguous_comma;
    }
    std::ranges::replace(digits, ',', '.');
    double number = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc{}) {
        return Fault::not_finite;
    }
    if (negative && number != 0) {
        number = -number;
    }
    if (number < least || number > most) {
        return Fault::out_of_range;
    }
    return number;
}

Converted to_whole(std::string_view numeral, const ValueSyntax& syntax) {
    constexpr double largest_exact = 1e15;
    Converted converted = to_number(numeral, std::max(syntax.least, -largest_exact),
                                    std::min(syntax.most, largest_exact));
    if (std::holds_alternative<Fault>(converted)) {
        return converted;
    }
    const double number = number_in(converted);
    if (number != std::trunc(number)) {
        return Fault::wrong_kind;
    }
    return static_cast<std::int64_t>(number);
}

Converted to_duration(Quantity first, Quantity last, const ValueSyntax& syntax) {
    // In `2-5s` the unit is that of both.
    first.unit = first.unit ? first.unit : last.unit;
    std::array<Time, 2> ends{};
    auto* end = ends.begin();
    for (const auto& [numeral, given_unit] : {first, last}) {
        const double unit = given_unit.value_or(1);
        Converted converted = to_number(numeral, syntax.least / unit, syntax.most / unit);
        if (std::holds_alternative<Fault>(converted)) {
            return converted;
        }
        const double number = number_in(converted);
        // Whoever types a fraction of a millisecond meant seconds, and 3.000 may be three thousand.
        if (unit == 1 && (number != std::trunc(number) || numeral.ends_with(".000"))) {
            return Fault::wrong_kind;
        }
        *end++ = Time{std::llround(number * unit)};
    }
    if (ends[0] > ends[1]) {
        return Fault::backwards;
    }
    return TimeRange{ends[0], ends[1]};
}

Converted to_weekdays(const Words& ranges) {
    std::int64_t days = 0;
    for (const std::string_view range : ranges) {
        const std::size_t dash = range.find('-');
        const auto first = routines::weekday_named(range.substr(0, dash));
        const auto last = dash == std::string_view::npos
                              ? first
                              : routines::weekday_named(range.substr(dash + 1));
        if (!first || !last) {
            return Fault::wrong_kind;
        }
        for (std::size_t day = *first; day <= *last + (*last < *first ? 7 : 0); ++day) {
            days |= 1 << day % 7;
        }
    }
    return days;
}

Converted to_span(Quantity quantity) {
    const double most = static_cast<double>(routines::end_of_time.count()) / *quantity.unit;
    Converted converted = to_number(quantity.numeral, 0, most);
    if (std::holds_alternative<Fault>(converted)) {
        return converted;
    }
    return std::int64_t{std::llround(number_in(converted) * *quantity.unit)};
}

Converted to_dice(std::string_view word) {
    const auto fits = [](std::string_view digits, double least, double most) {
        return digits.empty() || std::holds_alternative<Value>(to_number(digits, least, most));
    };
    const std::size_t letter = word.find_first_of("dD");
    const std::size_t sign = std::min(word.find_first_of("+-"), word.size());
    const bool in_range = fits(word.substr(0, letter), 1, most_dice) &&
                          fits(word.substr(letter + 1, sign - letter - 1), 1, most_sides) &&
                          fits(word.substr(sign), -most_sides, most_sides);
    return in_range ? to_text(lower_case(word), {}) : Fault::out_of_range;
}

std::size_t longest_of(const ValueSyntax& syntax) {
    const bool is_text = syntax.kind == Takes::text || syntax.kind == Takes::rest;
    if (is_text && syntax.most <= longest_command) {
        return static_cast<std::size_t>(syntax.most);
    }
    return syntax.kind == Takes::rest ? longest_command : longest_text;
}

Converted to_text(std::string text, const ValueSyntax& syntax) {
    if (text.empty() && syntax.least != 0) {
        return Fault::empty;
    }
    if (text.size() > longest_of(syntax)) {
        return Fault::too_long;
    }
    if (!is_utf8(text)) {
        return Fault::not_utf8;
    }
    if (has_control_character(text)) {
        return Fault::control_character;
    }
    return text;
}

Converted to_name(std::string_view word) {
    constexpr std::array<std::string_view, 4> reserved{"all", "none", "this", "time"};
    std::string name = lower_case(word);
    if (std::ranges::find(reserved, name) != reserved.end()) {
        return Fault::reserved;
    }
    return to_text(std::move(name), {});
}

std::string unescape(std::string_view quoted) {
    std::string text;
    while (!quoted.empty()) {
        if (quoted.starts_with("\\\"") || quoted.starts_with("\\\\")) {
            quoted.remove_prefix(1);
        }
        // No text holds a tab, so one in a file is an editor's stand-in for a space.
        text.push_back(quoted.front() == '\t' ? ' ' : quoted.front());
        quoted.remove_prefix(1);
    }
    return text;
}

} // namespace troupe::commands
