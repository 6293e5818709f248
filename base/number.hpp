#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>

namespace troupe {

/// The decimal number that the whole word spells, in any locale.
template <typename Number>
std::optional<Number> to_number(std::string_view word) {
    if (word.starts_with('+') && !word.starts_with("+-")) {
        word.remove_prefix(1);
    }
    Number number{};
    const char* last = word.data() + word.size();
    const auto [end, error] = std::from_chars(word.data(), last, number);
    return error == std::errc{} && end == last ? std::optional(number) : std::nullopt;
}

/// Rounded for showing, and never -0.
inline double to_tenths(double value) {
    return std::round(value * 10) / 10 + 0.0;
}

} // namespace troupe
