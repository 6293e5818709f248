#pragma once

#include "base/value.hpp"

namespace troupe::routes {

/// One thing to be done, as a record holds it. The stage's table of actions says what it means.
struct Action {
    std::string_view name; ///< It points into that table.
    Words words;           ///< Its arguments, but for these two.
    Words who;             ///< Empty for the NPC that sets it off, and where it needs none.
    Value where;           ///< Its `<where>` or its `<player>`, if it has one.

    /// It is a step, a trigger's or in a `do`: it has the words of the typed command, and what it
    /// speaks is filled in. A player's name in `where` then always begins with `@`.
    bool is_step = false;

    bool operator==(const Action&) const = default;
};

using Actions = std::vector<Action>;

} // namespace troupe::routes
