#pragma once

#include "routes/performer.hpp"

/// Keeping a place behind a leader.
namespace troupe::routes::following {

/// Sends on every follower whose place has moved. Call it a few times a second.
void keep_up(Theatre& theatre);

void stall(const Performer& performer, Follow& follow, StallReason reason);

/// `leader` is leaving. Its first follower carries on with `patrol`, and the rest follow that one.
void hand_over(const Performer& leader, const Patrol& patrol);

/// Calls `visit` with each NPC whose duty names `leader`.
void for_each_follower(Theatre& theatre, NpcNumber leader, const auto& visit) {
    for (auto next = theatre.followers.lower_bound({leader, {}});
         next != theatre.followers.end() && next->first == leader; ++next) {
        visit(Performer{theatre, next->second});
    }
}

} // namespace troupe::routes::following
