#pragma once

#include "routes/orders.hpp"
#include "routes/route.hpp"

namespace troupe::routes {

struct Stand {};

struct Patrol {
    struct Walking {};
    /// Keeps the waypoint's ending, so that a dwell ends as it began even if the waypoint changes.
    struct Dwelling {
        bool exit;
        bool remove;
    };
    /// At the end of a `once` route.
    struct Holding {};
    struct Stalled {
        StallReason reason;
    };

    RouteId id{};
    /// The stage's own record, which stays in place for as long as an NPC is assigned to it.
    const Route* route = nullptr;
    Course course;
    std::variant<Walking, Dwelling, Holding, Stalled> phase;
};

using Activity = std::variant<Stand, Patrol>;

enum class Presence : std::uint8_t {
    onstage,
    /// Its body died or was taken away, and it gets another at `Actor::return_time`.
    returning,
    /// It has no body until someone brings it back.
    offstage,
};

/// The running state of one NPC, apart from its `Progress`.
struct Actor {
    NpcNumber npc{};
    /// Counts the times that it was redirected. Its unsent actions from earlier takes are dropped.
    std::uint32_t take = 0;
    Presence presence = Presence::offstage;
    Activity activity;
    Speed speed; ///< The NPC's, copied so that starting a leg looks nothing up.
    std::optional<Placement> last_reached;

    std::string held_emote; ///< As the host was last told.
    bool posing = false;    ///< The held emote is the NPC's own pose, which ends when it leaves.

    Time spawn_time{};
    Time return_time{};
    std::uint32_t short_lives = 0; ///< Bodies in a row that were gone soon after they came.
};

} // namespace troupe::routes
