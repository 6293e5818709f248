#pragma once

#include "stage/scene/change.hpp"

/// What becomes of a scene without some of its NPCs.
namespace troupe::stage {

/// Adds to `change` all that goes with the NPCs that it removes, and mends what names them.
void complete_removal(const Scene& scene, Change& change, Reply& report);

struct Excerpt {
    Scene scene;
    Reply losses; ///< What is named, and was not chosen.
};

/// Those NPCs, with all that belongs to them, the routes and places that they use, and the scripts
/// and triggers that have to do with them.
Excerpt excerpt(const Scene& whole, const std::set<NpcNumber>& chosen);

} // namespace troupe::stage
