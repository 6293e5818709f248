#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace troupe::routes {

/// One thing to be done, as a record holds it. The stage's table of actions says what it means.
struct Action {
    std::string_view name; ///< It points into that table.
    std::vector<std::string> words;

    bool operator==(const Action&) const = default;
};

using Actions = std::vector<Action>;

} // namespace troupe::routes
