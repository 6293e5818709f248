#pragma once

#include "stage/scene/change.hpp"
#include "stage/wording/reply.hpp"

namespace troupe::stage {

struct Merge {
    Change change;
    Reply report; ///< What is replaced and what is renumbered.
};

/// Adds `guest` to `host`. An NPC or a place with the same key, a route or a script with the same
/// name and an equal trigger are replaced, and anything else whose number is taken gets the lowest
/// free one. The result may have flaws.
Merge merge(const Scene& host, const Scene& guest);

} // namespace troupe::stage
