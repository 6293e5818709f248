#pragma once

#include <functional>
#include <optional>
#include <string>

namespace troupe::stage {

constexpr std::string_view variable_blank = "var:";

/// Replaces each `{player}` and `{var:<name>}` for which `fill` has a text. It gets what is between
/// the braces, in lower case. What it gives is never looked at again.
std::string
with_blanks_filled(std::string_view text,
                   const std::function<std::optional<std::string>(std::string_view)>& fill);

} // namespace troupe::stage
