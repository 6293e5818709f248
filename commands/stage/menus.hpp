#pragma once

#include "routes/geometry.hpp"
#include "routes/units.hpp"
#include "routines/conversation.hpp"

#include <map>

namespace troupe::commands {

/// A menu as a player was shown it, so that its numbers mean what the player has read.
struct OpenMenu {
    routes::NpcNumber npc{};
    Vector opened_at;
    std::vector<routines::Exchange> entries;
};

using OpenMenus = std::map<routes::PlayerId, OpenMenu>;

} // namespace troupe::commands
