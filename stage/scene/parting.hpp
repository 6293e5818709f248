#pragma once

#include "stage/scene/change.hpp"

/// What becomes of a scene without some of its NPCs.
namespace troupe::stage {

/// Adds to `change` all that goes with the NPCs that it removes, and mends what names them.
void complete_removal(const Scene& scene, Change& change, Reply& report);

struct Excerpt {
    Scene scene;
    Reply losses; ///< Leaders who were not chosen.
};

/// Those NPCs, with all that belongs to them, and the routes and places that they use.
Excerpt excerpt(const Scene& whole, const std::set<NpcNumber>& chosen);

} // namespace troupe::stage
