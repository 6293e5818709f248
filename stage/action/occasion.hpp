#pragma once

#include "routes/observation.hpp"

#include <memory>
#include <set>
#include <string>

namespace troupe::stage {

/// Scripts and triggers that have set each other off with no time passing.
struct Chain {
    /// What all its branches share.
    struct Root {
        std::size_t links = 0;
        std::set<std::string> names;
        bool is_stopped = false;
    };

    std::shared_ptr<Root> root; ///< Null until it has a link.
    std::size_t depth = 0;
};

/// What sets an action off.
struct Occasion {
    enum class Cause : std::uint8_t { command, file, waypoint, talk, step };

    Cause cause = Cause::command;
    routes::NpcNumber npc{};                ///< `this`: who acts, unless the action says.
    std::optional<routes::PlayerId> player; ///< `player`: for whom it runs.
    const routes::Player* admin = nullptr;  ///< Who typed it, if they stand anywhere.
    std::string giver;  ///< For `why` and notices to name: `Alice`, `script deal, step 2`.
    std::string script; ///< The one of which it is a step.
    std::set<std::string> scripts; ///< That one, and those whose steps have led to its run.
    std::uint64_t run = 0;         ///< The serial of that script's run.
    Chain chain;
    Time lateness{}; ///< How far that run is behind the times in its steps.

    /// Only then does anybody read a report.
    [[nodiscard]] bool is_typed() const { return cause <= Cause::file; }
};

} // namespace troupe::stage
