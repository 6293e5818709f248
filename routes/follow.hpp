#pragma once

#include "routes/live_npc.hpp"

/// Who follows whom. `Escorts` finds their places.
namespace troupe::routes::following {

void stall(const LiveNpc& npc, Follow& follow, StallReason reason);
/// Makes it try again if it has stalled, and says whether it had.
bool wake(const LiveNpc& npc, Follow& follow);

/// `leader` is leaving. Its first follower carries on with `patrol`, and the rest follow that one.
void hand_over(const LiveNpc& leader, const Patrol& patrol);

/// Calls `visit` with each NPC whose duty or order names `leader`.
void for_each_follower(LiveCast& cast, NpcNumber leader, const auto& visit) {
    for (auto next = cast.followers.lower_bound({leader, {}});
         next != cast.followers.end() && next->first == leader; ++next) {
        visit(on_top(cast, next->second));
    }
}

} // namespace troupe::routes::following
