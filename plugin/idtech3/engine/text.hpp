#pragma once

#include "base/text.hpp"
#include "plugin/idtech3/abi/game_spec.hpp"

#include <string>
#include <vector>

/// Making any text safe for the engine's quoted commands and info strings, which have no escapes.
namespace troupe::idtech3 {

/// One or more letters, digits, `_` and `-`.
bool is_plain_word(std::string_view text);

/// Whether `list`, of words between spaces or commas, has `word` in any letter case.
bool is_listed(std::string_view word, std::string_view list);

/// The whole number at its start, or `otherwise`.
int leading_number(std::string_view text, int otherwise = 0);
/// As much as fits a C string in `size` bytes.
void copy_text(std::string_view text, char* buffer, std::size_t size);

/// UTF-8. The game's clients send Latin-1, also by rcon, while terminals and editors write UTF-8.
std::string from_engine(std::string_view bytes);
/// With `?` for each character that Latin-1 lacks.
std::string as_latin1(std::string_view text);

/// UTF-8 without double quotes, in letters and colours that the game's clients can show.
std::string for_screen(std::string_view text, const GameSpec& spec);
/// The same, as the bytes that they are sent.
std::string for_client(std::string_view text, const GameSpec& spec);
/// The same, also without the characters that end a value of an info string or a command.
std::string for_info_string(std::string_view text, const GameSpec& spec);

/// Pieces of at most `width` bytes, cut at spaces where possible. Each keeps the colour so far.
std::vector<std::string> wrapped(std::string_view text, std::size_t width);

/// The first value of `key` in `\key\value\key\value`.
std::string info_value(std::string_view info, std::string_view key);

} // namespace troupe::idtech3
