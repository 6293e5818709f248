#pragma once

#include "routines/spelling.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace troupe::commands {

constexpr std::size_t longest_command = 4096;
constexpr std::size_t longest_text = 255;

using routines::lower_case;

bool is_utf8(std::string_view text);
bool has_control_character(std::string_view text);

/// Letters, digits, `_` and `-`.
bool is_name_character(char character);

/// At most `most` bytes of `text` that are safe on any screen and in any log: control characters
/// and bytes that are not UTF-8 become `?`, and a cut is shown as `...`.
std::string printable(std::string_view text, std::size_t most = longest_command);

/// The candidate that `word` is probably a slip for. A short word is allowed only one slip.
std::optional<std::string_view> closest_word(std::string_view word,
                                             std::span<const std::string_view> candidates,
                                             std::size_t most_slips = 2);

} // namespace troupe::commands
