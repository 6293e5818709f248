#pragma once

#include "plugin/idtech3/bodies/puppeteer.hpp"
#include "plugin/idtech3/players/guess_limiter.hpp"
#include "plugin/idtech3/players/markers.hpp"
#include "plugin/idtech3/players/roster.hpp"

namespace troupe::idtech3 {

/// What the host's functions work on. It outlasts maps.
struct Server {
    Server(SyscallFunction syscall, const Dialect& dialect) : engine{syscall, dialect} {}

    Engine engine;
    Roster roster{engine};
    Bodies bodies;
    GuessLimiter guesses;
    Markers markers;
    /// These three, only while a map runs.
    std::unique_ptr<Game> game;
    std::unique_ptr<Terrain> terrain;
    std::unique_ptr<Puppeteer> puppeteer;
    /// All maps' game time together. The engine's own clock starts again with each.
    std::chrono::milliseconds uptime{};
    /// How many bodies fit beside the players. Known only during the plugin's frame, which shares
    /// them out. Commands go by an empty server, so that a scene loads whoever is on.
    std::optional<int> room_for_bodies;
    /// The process is ending, and the engine can no longer be called.
    bool exiting = false;
};

} // namespace troupe::idtech3
