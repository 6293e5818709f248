#pragma once

#include <string_view>

namespace troupe::commands {

/// The text in single quotes that `words` begins with, including both quotes, or else nothing.
/// It may hold apostrophes and single quotes of its own, as `"mood == 'very sad'"` does once a game
/// has shown its double quotes as single ones.
std::string_view single_quoted_start(std::string_view words);

} // namespace troupe::commands
