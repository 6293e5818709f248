#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace troupe::server_stub {

/// Safe to show on a terminal: a tab becomes a space, and other control characters and bytes
/// that are not UTF-8 become U+FFFD.
std::string printable(std::string_view text);

/// The start of a user's word, short enough to quote in a message.
std::string excerpt(std::string_view word);

/// Changes ASCII letters only.
std::string lower_case(std::string_view text);

/// Splits at spaces and tabs. Double quotes group words; an unclosed one runs to the end.
std::vector<std::string_view> split_words(std::string_view line);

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

} // namespace troupe::server_stub
