#pragma once

#include "routes/live_npc.hpp"

/// Keeping a place behind a leader.
namespace troupe::routes::following {

/// Sends on every follower whose place has moved. Call it a few times a second.
void keep_up(LiveCast& cast);

void stall(const LiveNpc& npc, Follow& follow, StallReason reason);

/// `leader` is leaving. Its first follower carries on with `patrol`, and the rest follow that one.
void hand_over(const LiveNpc& leader, const Patrol& patrol);

/// Calls `visit` with each NPC whose duty names `leader`.
void for_each_follower(LiveCast& cast, NpcNumber leader, const auto& visit) {
    for (auto next = cast.followers.lower_bound({leader, {}});
         next != cast.followers.end() && next->first == leader; ++next) {
        visit(LiveNpc{cast, next->second});
    }
}

} // namespace troupe::routes::following
