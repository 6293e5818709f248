#pragma once

#include "routines/condition.hpp"

namespace troupe::routines {

/// One thing that happens when a player talks to an NPC.
struct Action {
    enum class Kind : std::uint8_t { say, emote, set, signal, quest };

    Kind kind{};
    /// The text; the emote; the variable and its value; the cue; or the quest, what happens to it
    /// and perhaps a step.
    std::vector<std::string> words;

    bool operator==(const Action&) const = default;
};

using Actions = std::vector<Action>;

/// A case, or with a label an entry of a menu.
struct Exchange {
    std::string label;
    Condition condition;
    Actions actions;

    bool operator==(const Exchange&) const = default;
};

/// What one NPC does when talked to. One equal to `Conversation{}` is not stored.
struct Conversation {
    std::vector<Exchange> cases;
    std::vector<Exchange> menu;
    Actions otherwise;

    bool operator==(const Conversation&) const = default;
};

} // namespace troupe::routines
