#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace troupe {

constexpr std::size_t longest_text = 255;

/// Changes A to Z only, whatever the locale, so every offset stays as it was.
std::string lower_case(std::string_view text);

/// The same for the capitals of Western European languages, Greek and Cyrillic too.
std::string fold_case(std::string_view text);

std::string without_colours(std::string_view text);
/// A name with no colour left in it.
std::string shown_name(std::string_view name);
/// What is compared of an NPC's or a player's name: it has neither colours nor capitals.
std::string plain_name(std::string_view name);

/// Takes one character off the front of `text`, or else one byte that is not UTF-8.
std::optional<char32_t> take_character(std::string_view& text);
bool is_control(char32_t character);

bool is_utf8(std::string_view text);
bool has_control_character(std::string_view text);

/// Letters, digits, `_` and `-`.
bool is_name_character(char character);

/// Takes all up to and including `end` off the front of `text`, or all of it if it has none.
void skip_past(std::string_view& text, std::string_view end);

/// How many letters are missing, added, wrong or swapped with the next.
std::size_t slips_between(std::string_view a, std::string_view b);

/// The candidate that `word` is probably a slip for. A short word is allowed only one slip.
std::optional<std::string_view> closest_word(std::string_view word,
                                             std::span<const std::string_view> candidates,
                                             std::size_t most_slips = 2);

/// At most `most` bytes of `text` that are safe on any screen and in any log: control characters
/// and bytes that are not UTF-8 become `?`, and a cut is shown as `...`.
std::string printable(std::string_view text, std::size_t most = 4096);

} // namespace troupe
