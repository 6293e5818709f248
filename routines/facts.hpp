#pragma once

#include "routes/cast.hpp"
#include "routines/town.hpp"

#include <unordered_map>

namespace troupe::routines {

/// The keys of places and of a spot. Each may be empty.
struct Whereabouts {
    std::string destination;
    std::string location;
    std::string spot;

    bool operator==(const Whereabouts&) const = default;
};

/// All that conditions can read, at one time of the clock.
struct Facts {
    const Town& town;
    const Story& story;
    const routes::Cast& cast;
    const std::unordered_map<routes::NpcNumber, Whereabouts>& whereabouts;
    /// Nothing while the clock is off.
    std::optional<GameTime> time;
    /// Whose variables those of `player:` are. Empty for nobody's.
    std::string character;
    const routes::Audience* audience; ///< For the accounts of those who are on.

    /// The same at another time, if the clock is on.
    [[nodiscard]] Facts at(GameTime other) const {
        return {town,      story,   cast, whereabouts, time ? std::optional{other} : std::nullopt,
                character, audience};
    }

    [[nodiscard]] std::string value_of(const Variable& variable) const;
    /// The value of a variable that `is_about_npc`, for one who need not have a key.
    [[nodiscard]] std::string about_npc(routes::NpcNumber npc, Variable::Kind kind) const;
    [[nodiscard]] bool holds(const Comparison& comparison) const;
    [[nodiscard]] bool holds(const Condition& condition) const;
};

} // namespace troupe::routines
