#pragma once

#include "plugin/idtech3/game/game.hpp"
#include "plugin/idtech3/game/suspects.hpp"

namespace troupe::idtech3 {

/// What either kind of body can do without, as far as a probe has proven it.
struct Abilities {
    std::optional<Field<int>> damage_switch; ///< The entity's `takedamage`.
    /// The game can be told to let its health fall no lower than 1, and so gives no frag for it.
    bool can_be_undying = false;
    bool plays_emotes = false;
};

/// From a probe that the game has just brought to life. `switches` are the fields that were not set
/// before.
Abilities prove_abilities(const Game& game, int probe, Suspects switches);

std::vector<Loss> losses_of(const Abilities& abilities, const GameSpec& spec);

} // namespace troupe::idtech3
