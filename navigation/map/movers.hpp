// Doors, plats and buttons: the entities that go between two stops.
#pragma once

#include "navigation/map/contents.hpp"

namespace troupe::navigation {

struct Mover {
    Vector origin; ///< At rest.
    Box box;       ///< At rest.
    Vector way;    ///< From there to its other stop.
    double speed = 0;
    /// The first entity of its team. All that follows is the leader's, and holds for the team.
    std::size_t leader = 0;
    double wait = 0;
    Box sensor; ///< Empty if only a switch sets it off.
    bool is_locked = false;
    bool toggles = false;

    [[nodiscard]] double travel() const { return length(way) / speed; }
};

/// By entity.
using Movers = std::map<std::size_t, Mover>;

Movers movers_of(const Contents& contents);

} // namespace troupe::navigation
