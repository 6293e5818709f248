#pragma once

#include <string>
#include <vector>

namespace troupe::stage {

/// The words of a line without colours, capitals or punctuation, each between spaces.
std::string as_heard(std::string_view line);
/// Each of those with commas between them that has a word in it, `as_heard`.
std::vector<std::string> phrases_in(std::string_view list);

} // namespace troupe::stage
