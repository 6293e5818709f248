#pragma once

#include "plugin/idtech3/bodies/suspects.hpp"

namespace troupe::idtech3 {

/// An entity's `takedamage`, from a probe that the game has just brought to life. `suspects` are
/// the fields that were not set before.
std::optional<Field<int>> prove_damage_switch(const Game& game, int probe, Suspects suspects);

} // namespace troupe::idtech3
