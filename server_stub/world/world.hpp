#pragma once

#include "server_stub/world/bodies.hpp"
#include "server_stub/world/players.hpp"
#include "server_stub/world/terrain.hpp"

#include <cstdint>

namespace troupe::server_stub {

/// All that the game simulates.
struct World {
    std::int64_t time = 0; ///< The sum of all frames so far, in milliseconds.
    double speed = 1;      ///< Of a live game: frames for each frame's length of real time.
    Terrain terrain;
    Bodies bodies;
    Players players;
};

} // namespace troupe::server_stub
