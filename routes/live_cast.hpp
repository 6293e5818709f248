#pragma once

#include "base/chance.hpp"
#include "routes/cast.hpp"
#include "routes/npc_state.hpp"
#include "routes/ranges.hpp"
#include "routes/speech.hpp"
#include "routes/transcript.hpp"
#include "routes/world.hpp"

#include <functional>
#include <set>
#include <unordered_map>
#include <vector>

namespace troupe::routes {

class LiveNpc;

/// The running NPCs, and what ties them to each other.
struct LiveCast {
    // What they are handed.
    const Cast& records;
    const Routes& routes;
    const Ranges& ranges;
    const World& world;
    Audience& audience;
    Outbox& outbox;
    Chance& chance;
    std::function<void(const LiveNpc&, const Action&)> act_at_waypoint;

    Time now{};
    // Both are indexed as bodies are. An NPC keeps its index for as long as it is in the cast.
    std::vector<Progress> progress;
    std::vector<NpcState> states;
    std::unordered_map<NpcNumber, std::uint32_t> indices;
    /// Each leader that a duty names, with that follower.
    std::set<std::pair<NpcNumber, NpcNumber>> followers;
    std::set<std::uint32_t> in_talk; ///< The indices of all who are, and of some who just were.
    std::set<std::uint32_t> under_orders; ///< Likewise.
    std::map<PlayerId, NpcNumber> possessed;
    bool followers_due = false; ///< An order has just been given that concerns them.
    Time last_booked_look{};    ///< See `looks_for`.
    Cues cues;
    SpeechLimit speech_limit;
    Transcript transcript;
    bool shares_bodies = false; ///< Some have been on demand since the cast was last empty.
    bool sharing_due = false;   ///< Who should have a body may have changed.
    /// Those whose errand has ended, or who have arrived or left. Whoever gives errands clears it.
    std::vector<NpcNumber> errand_news;

    [[nodiscard]] const NpcState& state_of(NpcNumber npc) const { return states[indices.at(npc)]; }
    [[nodiscard]] Vector position_of(NpcNumber npc) const {
        return progress[indices.at(npc)].position.value();
    }

    /// Nothing for one who is not on the stage.
    [[nodiscard]] std::optional<Vector> position_of(const Figure& figure) const {
        if (const auto* npc = std::get_if<NpcNumber>(&figure)) {
            const bool there = indices.contains(*npc) && state_of(*npc).is_active();
            return there ? std::optional{position_of(*npc)} : std::nullopt;
        }
        const auto* id = std::get_if<PlayerId>(&figure);
        const Player* player = id != nullptr ? audience.find(*id) : nullptr;
        return player != nullptr ? std::optional{player->placement.position} : std::nullopt;
    }

    /// Null unless there is such a route, and it is long enough.
    [[nodiscard]] const Route* walkable(std::optional<RouteId> id) const {
        const auto route = id ? routes.find(*id) : routes.end();
        return route != routes.end() && route->second.waypoints.size() >= least_waypoints
                   ? &route->second
                   : nullptr;
    }
};

} // namespace troupe::routes
