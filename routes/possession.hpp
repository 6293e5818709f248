#pragma once

#include "routes/live_npc.hpp"

namespace troupe::routes::possessions {

/// The NPC must have a body and no possessor, and the player must possess no other. Afterwards it
/// stands under `order` wherever it is.
void begin(const LiveNpc& any, PlayerId player, Order order);
/// False if the player possesses nobody.
bool end(LiveCast& cast, PlayerId player, bool is_news);
/// Call it each frame: an NPC belongs where it has been taken, and loses a possessor who has left,
/// spectates, or is no admin any more.
void keep_up(LiveCast& cast);

} // namespace troupe::routes::possessions
