#pragma once

#include "server_stub/world/bodies.hpp"
#include "server_stub/world/players.hpp"
#include "server_stub/world/terrain.hpp"

#include <cstdint>
#include <map>
#include <optional>

namespace troupe::server_stub {

struct Possession {
    troupe_body_id body{};
    std::uint32_t npc = 0;
    std::optional<Player> before; ///< Nothing if it could not begin.
};

/// All that the game simulates.
struct World {
    std::int64_t time = 0; ///< The sum of all frames so far, in milliseconds.
    double speed = 1;      ///< Of a live game: frames for each frame's length of real time.
    Terrain terrain;
    Bodies bodies;
    Players players;
    std::map<PlayerId, Possession> possessions;
};

} // namespace troupe::server_stub
