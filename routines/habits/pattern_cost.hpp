#pragma once

#include <string_view>

namespace troupe::routines {

/// The most steps that Lua's matcher can take to try that pattern everywhere in that subject.
double pattern_cost(std::string_view subject, std::string_view pattern);

} // namespace troupe::routines
