#pragma once

#include "routines/spelling.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace troupe::commands {

constexpr std::size_t longest_command = 4096;

/// The candidate that `word` is probably a slip for. A short word is allowed only one slip.
std::optional<std::string_view> closest_word(std::string_view word,
                                             std::span<const std::string_view> candidates,
                                             std::size_t most_slips = 2);

} // namespace troupe::commands
