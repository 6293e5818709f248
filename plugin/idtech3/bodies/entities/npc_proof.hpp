#pragma once

#include "plugin/idtech3/bodies/abilities.hpp"

namespace troupe::idtech3 {

/// The fields of a mod's own that the probe has proven. Bodies can do without the optional ones.
struct NpcProof {
    Field<int> next_thought; ///< When the game next runs an entity's AI. With 0 it never does.
    std::size_t command = 0; ///< Its user command, from its player state.
    std::optional<Field<int>> in_use;
    std::optional<Field<int>> side; ///< From its player state. Sought only where NPCs join one.
    Abilities abilities;
};

} // namespace troupe::idtech3
