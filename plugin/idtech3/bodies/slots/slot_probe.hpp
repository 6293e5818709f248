#pragma once

#include "plugin/idtech3/bodies/abilities.hpp"
#include "plugin/idtech3/terrain/surroundings.hpp"

namespace troupe::idtech3 {

/// What was seen of a body that joined a slot, moved once and left.
struct SlotProof {
    std::optional<Fault> fault; ///< It could not do all that.
    Abilities abilities;
};

/// `slot` has been taken from the engine, and is given back. Nobody hears of it.
SlotProof probe_slot(Game& game, Terrain& terrain, int slot, int time);

} // namespace troupe::idtech3
