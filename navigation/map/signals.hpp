// What sets off each kind of entity, and what it sets off in turn.
#pragma once

#include "navigation/map/movers.hpp"

namespace troupe::navigation {

enum class Certainty : std::uint8_t {
    never,
    maybe, ///< By chance, for one team, or after several tries.
    always,
};

struct Signals {
    struct Target {
        std::string name; ///< In lower case.
        double delay = 0;
    };

    std::vector<Switch> switches; ///< The ways to work it in person.
    std::vector<Target> targets;
    Certainty passes_on = Certainty::always; ///< Whether its targets hear, once it is set off.
    bool heeds_name = true;
    double period = 0; ///< Of a timer that runs.
    bool fires_at_start = false;
};

/// `mover` is null unless the entity is one.
Signals signals_of(const Entity& entity, const Mover* mover, const GameRules& rules);

} // namespace troupe::navigation
