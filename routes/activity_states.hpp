#pragma once

#include "routes/cues.hpp"
#include "routes/messages.hpp"

#include <optional>
#include <variant>

/// What an NPC can be doing, each with how far it has got.
namespace troupe::routes {

struct Stand {};

struct Patrol {
    /// The rest of a visit, noted on arrival so that it ends as it began even if the route changes.
    struct Ending {
        Cue* awaited = nullptr;
        bool exit = false;
        bool remove = false;
        /// The waypoint was deleted, and the course already is the next one.
        bool moved_on = false;
    };

    struct Walking {};
    struct Dwelling : Ending {};
    struct Awaiting : Ending {};
    /// At the end of a `once` route.
    struct Holding {};
    struct Stalled {
        StallReason reason;
    };

    /// The stage's own record, which stays in place for as long as an NPC is assigned to it.
    const Route* route = nullptr;
    RouteId id{};
    Course course;
    std::uint8_t stalls = 0; ///< Since it last arrived.
    bool admins_told = false;
    std::variant<Walking, Dwelling, Awaiting, Holding, Stalled> phase;
};

struct Wander {};

struct Follow {
    /// The one in its record, unless that one has left and another took over. 0 for a player.
    NpcNumber leader{};
    std::uint8_t stalls = 0; ///< Since it last reached its place.

    /// Its station at the leader's last halt, and the free place that it took for that.
    struct Rest {
        StoredVector wanted;
        StoredVector found;
    };
    std::optional<Rest> rest;
};

/// The way to where an order or an errand sends it.
struct Travel {
    std::uint8_t stalls = 0;
    std::optional<StallReason> stalled; ///< It waits to try again.
    bool lingering = false;             ///< It is there, and holds its emote before it goes on.
};

using Activity = std::variant<Stand, Patrol, Wander, Follow, Travel>;

} // namespace troupe::routes
