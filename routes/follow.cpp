#include "routes/follow.hpp"

#include "routes/backoff.hpp"
#include "routes/patrol.hpp"

namespace troupe::routes::following {

// The first stall may only mean that its place is in a wall, and is nobody's business.
void stall(const LiveNpc& npc, Follow& follow, StallReason reason) {
    const Time rest = back_off(follow.stalls, Time{250}, Time{8000});
    npc.stop();
    if (follow.stalls > 1) {
        npc.wait_for(rest);
    }
    if (follow.stalls == 2) {
        npc.report(message::Stall{.reason = reason, .sequel = Stuck::retry, .is_news = true});
    }
}

bool wake(const LiveNpc& npc, Follow& follow) {
    const bool resting = npc.wait_left().has_value();
    if (resting) {
        follow.stalls = 0;
        npc.end_motion();
    }
    return resting;
}

void hand_over(const LiveNpc& leader, const Patrol& patrol) {
    LiveCast& cast = leader.cast();
    std::optional<NpcNumber> heir;
    for (const auto& [named_leader, follower] : cast.followers) {
        const LiveNpc npc{cast, follower};
        Activity& activity = npc.activity();
        const auto* follow = std::get_if<Follow>(&activity);
        if (follow == nullptr || follow->leader != leader.number()) {
            continue;
        }
        if (heir) {
            activity = Follow{*heir};
        } else {
            heir = follower;
            patrolling::walk(npc, activity.emplace<Patrol>(patrol));
        }
    }
}

} // namespace troupe::routes::following
