#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace troupe::server_stub {

/// Safe to show on a terminal: a tab becomes a space, and other control characters and bytes
/// that are not UTF-8 become U+FFFD.
std::string for_terminal(std::string_view text);

/// The start of a user's word, short enough to quote in a message.
std::string excerpt(std::string_view word);

/// Splits at spaces and tabs. Double quotes group words; an unclosed one runs to the end.
std::vector<std::string_view> split_words(std::string_view line);

} // namespace troupe::server_stub
