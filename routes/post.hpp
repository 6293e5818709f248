#pragma once

#include "routes/live_npc.hpp"

/// Keeping a body on its `Post` while no layer of its stack has a leg for it.
namespace troupe::routes::posts {

/// Whether its activity has it stand in one place. A wanderer or a follower goes on from anywhere.
bool is_meant_to_stand(const Activity& activity);
/// Whether the top layer of its stack has it walk back when it is moved.
bool is_kept(const NpcState& state);
/// Where it is, or its post if it has been moved from there: the place for its next body.
Vector rightful_position(const LiveNpc& npc);

/// For one without a leg who may be away from its post, and is to walk back at once.
void send_back(const LiveNpc& npc);

/// Call it a few times a second for a body without a leg. `elapsed` is the time since then.
void keep(const LiveNpc& npc, const BodyReport& report, Time elapsed);

} // namespace troupe::routes::posts
