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

/// The walk of an NPC whose body comes on demand, kept so that it can go on without one.
struct Journey {
    CompactVector from;
    float pace = 0; ///< Units a second.
    /// The straight way over the length of the path, or 0 until the host has been asked.
    float directness = 0;
};

/// The running NPCs, and all that they share.
struct Theatre {
    const Routes& routes;
    const Cast& cast;
    const World& world;
    Emotes emotes;
    Chance chance;
    double speech_range = 0;   ///< 0 is the whole map.
    double presence_range = 0; ///< 0 is the whole map, with or without players.
    Time now{};

    // Both are indexed as bodies are. An NPC keeps its index for as long as it is in the cast.
    std::vector<Progress> progress;
    std::vector<Actor> actors;
    /// Likewise, but only as long as those on demand need it to be.
    std::vector<Journey> journeys;
    bool casting_due = false; ///< Who should have a body may have changed.
    std::unordered_map<NpcNumber, std::uint32_t> indices;
    /// Each leader that a duty names, with that follower.
    std::set<std::pair<NpcNumber, NpcNumber>> followers;

    Audience audience;
    SpeechLimit speech_limit;
    Cues cues;
    /// Those that waypoints have signalled in this frame. They are raised at its end.
    std::vector<Cue*> signalled;
    /// Those whose errand has ended, or who have arrived or left. Whoever gives errands clears it.
    std::vector<NpcNumber> errand_news;
    Outbox outbox;

    /// Null unless there is such a route, and it is long enough.
    [[nodiscard]] const Route* walkable(std::optional<RouteId> id) const {
        const auto route = id ? routes.find(*id) : routes.end();
        return route != routes.end() && route->second.waypoints.size() >= least_waypoints
                   ? &route->second
                   : nullptr;
    }
};

} // namespace troupe::routes
