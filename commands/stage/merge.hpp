#pragma once

#include "commands/stage/change.hpp"
#include "commands/writing/reply.hpp"

/// Parts of scenes: taking one out, and putting one in.
namespace troupe::commands {

struct Merge {
    Change change;
    Reply report; ///< What is replaced and what is renumbered.
};

/// Adds `guest` to `host`. An NPC or a place with the same key or a route with the same name is
/// replaced, and anything else whose number is taken gets the lowest free one. The result may have
/// flaws.
Merge merge(const Scene& host, const Scene& guest);

struct Excerpt {
    Scene scene;
    Reply losses; ///< Leaders who were not chosen.
};

/// Those NPCs, with their routines, and the routes and places that they use.
Excerpt excerpt(const Scene& whole, const std::set<routes::NpcNumber>& chosen);

} // namespace troupe::commands
