#pragma once

#include "routes/action.hpp"
#include "routines/condition.hpp"

namespace troupe::routines {

/// A case, or with a label an entry of a menu.
struct Exchange {
    std::string label;
    Condition condition;
    routes::Actions actions;
    std::string page; ///< Of the menu. The first has no name.

    bool operator==(const Exchange&) const = default;
};

/// What one NPC does when talked to. One equal to `Conversation{}` is not stored.
struct Conversation {
    std::vector<Exchange> cases;
    std::vector<Exchange> menu;
    routes::Actions otherwise;

    bool operator==(const Conversation&) const = default;
};

} // namespace troupe::routines
