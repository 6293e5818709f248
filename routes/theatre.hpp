#pragma once

#include "routes/cast.hpp"
#include "routes/orders.hpp"
#include "routes/route.hpp"

#include <map>

namespace troupe::routes {

/// The host's emotes by their lower-case names, each with whether it is held.
using Emotes = std::map<std::string, bool, std::less<>>;

/// What all running NPCs share.
struct Theatre {
    const Routes& routes;
    const Cast& cast;
    Emotes emotes;
    std::vector<Player> players;
    double speech_range = 0; ///< 0 is the whole map.
    Time now{};
    Outbox outbox;
};

} // namespace troupe::routes
