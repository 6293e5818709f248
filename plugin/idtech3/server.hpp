#pragma once

#include "base/guess_limiter.hpp"
#include "plugin/idtech3/bodies/avatar_pool.hpp"
#include "plugin/idtech3/bodies/strikes.hpp"
#include "plugin/idtech3/effects/sounds.hpp"
#include "plugin/idtech3/effects/targets.hpp"
#include "plugin/idtech3/players/markers.hpp"
#include "plugin/idtech3/players/roster.hpp"
#include "plugin/idtech3/possession/possessions.hpp"
#include "plugin/idtech3/terrain/mesh_source.hpp"

namespace troupe::idtech3 {

class Desk;

/// What the host's functions work on. It outlasts maps.
struct Server {
    Server(SyscallFunction syscall, const GameSpec& spec) : engine{syscall, spec} {}

    Engine engine;
    Roster roster{engine};
    Bodies bodies;
    GuessLimiter guesses;
    Markers markers;
    MeshSource mesh_source{engine};
    Desk* desk = nullptr; ///< Whenever there is a plugin.
    /// The last answer to `troupe_host.obstacle`.
    std::string obstacle;
    /// The rest of this group, only while a map runs.
    std::unique_ptr<Game> game;
    std::unique_ptr<Targets> targets;
    std::unique_ptr<Sounds> sounds;
    const Mod* mod = nullptr;
    /// Why Troupe keeps out of this map, and only passes everything through.
    std::optional<Fault> refusal;
    std::unique_ptr<Surroundings> surroundings;
    std::unique_ptr<Strikes> strikes;
    /// Null during the self-check, and if it found no kind of body to be usable.
    std::unique_ptr<AvatarPool> avatars;
    std::unique_ptr<Possessions> possessions; ///< Whenever there are `avatars`.
    /// Why bodies are not NPC entities, if that was wanted.
    std::optional<Fault> entity_fault;

    /// What an admin's `/npc game` wants the game to get, until that is done.
    std::optional<std::vector<std::string>> words_for_game;
    /// All maps' game time together. The engine's own clock starts again with each.
    std::chrono::milliseconds uptime{};
    /// How many bodies fit beside the players. Known only during the plugin's frame, which shares
    /// them out. Commands go by an empty server, so that a scene loads whoever is on.
    std::optional<int> room_for_bodies;
    /// The process is ending, and the engine can no longer be called.
    bool exiting = false;
};

} // namespace troupe::idtech3
