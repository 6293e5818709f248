#pragma once

#include "routes/cues.hpp"
#include "routes/errand.hpp"
#include "routes/orders.hpp"
#include "routes/progress.hpp"

#include <memory>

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
    /// The one in its record, unless that one has left and another took over.
    NpcNumber leader{};
    std::uint8_t stalls = 0; ///< Since it last reached its place.
    /// The way that the leader went last, and where it was then.
    float leader_yaw = 0;
    std::optional<Vector> leader_seen_at;
};

/// The way to where an errand sends it.
struct Travel {
    std::uint8_t stalls = 0;
    std::optional<StallReason> stalled; ///< It waits to try again.
    bool lingering = false;             ///< It is there, and holds its emote before it goes on.
};

using Activity = std::variant<Stand, Patrol, Wander, Follow, Travel>;

struct RunningErrand : Errand {
    bool arrived = false;
    bool worn = false; ///< The body has the errand's model.
};

enum class Presence : std::uint8_t {
    onstage,
    /// Its body died or was taken away, and it gets another at `Actor::return_time`.
    returning,
    /// It has no body until a cue or an admin brings it back.
    offstage,
    /// It has no body until its next errand.
    absent,
    /// No player is near, or the host is short of bodies. It goes on as data.
    distant,
};

/// An activity that is on hold. Its clock stands still at `since`.
struct Suspension {
    enum class Cause : std::uint8_t { paused, greeting };

    Cause cause{};
    Time since{};
    Motion motion;
};

/// The running state of one NPC, apart from its `Progress`. What an arrival reads comes first.
struct Actor {
    NpcNumber npc{}; ///< 0 while no NPC has this index.
    /// Counts the times that it was redirected. Its unsent actions from earlier takes are dropped.
    std::uint32_t take = 0;
    Presence presence = Presence::offstage;
    bool on_demand = false; ///< It has a body only near players.
    bool posing = false;    ///< The held emote is the NPC's own pose, which ends when it leaves.
    std::uint8_t short_lives = 0; ///< Bodies in a row that were gone soon after they came.
    std::optional<float> facing;  ///< To turn back to after a greeting.
    std::unique_ptr<Suspension> suspension;
    Speed speed; ///< The NPC's or its errand's, copied so that starting a leg looks nothing up.
    Activity activity;
    std::optional<Placement> last_reached;

    std::unique_ptr<RunningErrand> errand;
    std::optional<NpcNumber> leader; ///< The one under whom `Theatre::followers` lists it.
    std::string held_emote;          ///< As the host was last told.
    CueMemory cues;
    Time spawn_time{};
    Time return_time{};
};

} // namespace troupe::routes
