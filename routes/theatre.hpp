#pragma once

#include "routes/actor.hpp"
#include "routes/cast.hpp"
#include "routes/chance.hpp"
#include "routes/speech.hpp"
#include "routes/world.hpp"

#include <set>

namespace troupe::routes {

/// The host's emotes by their lower-case names, each with whether it is held.
using Emotes = std::map<std::string, bool, std::less<>>;

/// The running NPCs, and all that they share.
struct Theatre {
    const Routes& routes;
    const Cast& cast;
    const World& world;
    Emotes emotes;
    Chance chance;
    double speech_range = 0; ///< 0 is the whole map.
    Time now{};

    // Both are indexed as bodies are. An NPC keeps its index for as long as it is in the cast.
    std::vector<Progress> progress;
    std::vector<Actor> actors;
    std::unordered_map<NpcNumber, std::uint32_t> indices;
    /// Each leader that a record names, with that follower.
    std::set<std::pair<NpcNumber, NpcNumber>> followers;

    Audience audience;
    SpeechLimit speech_limit;
    Cues cues;
    /// Those that waypoints have signalled in this frame. They are raised at its end.
    std::vector<Cue*> signalled;
    Outbox outbox;
};

} // namespace troupe::routes
