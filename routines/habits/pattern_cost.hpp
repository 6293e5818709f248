#pragma once

#include <string_view>

namespace troupe::routines {

/// The most steps that Lua's matcher can take on that pattern and any subject of that length.
double pattern_cost(std::size_t subject_length, std::string_view pattern);

} // namespace troupe::routines
