#pragma once

#include "server_stub/host/host.hpp"

#include <vector>

namespace troupe::server_stub {

/// Puts the player at the body. If either is missing, `follow_possessors` ends it.
void begin_possession(Host& host, PlayerId player, troupe_body_id body);
/// Puts the player back as they were. Does nothing if they possess nobody.
void end_possession(Host& host, PlayerId player);

/// Moves each possessed body to its player. Ends the possessions of players who have left or
/// spectate and of bodies that are dead or gone, and returns those players.
std::vector<PlayerId> follow_possessors(Host& host);

} // namespace troupe::server_stub
