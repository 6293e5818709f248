#pragma once

#include "commands/grammar/conversion.hpp"

/// Hours of the day as people write them, and how else they could be meant.
namespace troupe::commands {

Converted to_hour(std::string_view words);
/// In `6-10pm` the start takes the end's `pm`, since it then still comes first.
Converted to_hours(std::string_view from, std::string_view to);

// These are for words that convert.
Doubts doubts_about_hour(std::string_view words);
Doubts doubts_about_hours(std::string_view from, std::string_view to);
/// About the hours that a condition compares with.
Doubts doubts_about_condition(std::string_view text);

} // namespace troupe::commands
