#pragma once

#include "routes/cast.hpp"
#include "routes/route.hpp"

namespace troupe::commands {

/// All that is authored, and so all that is saved.
struct Scene {
    routes::Routes routes;
    routes::Cast cast;

    /// A route that is not in use is an empty one.
    [[nodiscard]] const routes::Route& route(routes::RouteId id) const;
    [[nodiscard]] std::vector<routes::NpcNumber> npcs_on(routes::RouteId id) const;
    [[nodiscard]] std::optional<routes::RouteId> route_named(std::string_view name) const;
    [[nodiscard]] std::vector<routes::NpcNumber> followers_of(routes::NpcNumber leader) const;
    /// Whether a waypoint awaits the cue, or an NPC enters on it.
    [[nodiscard]] bool waits_for(std::string_view cue) const;
    [[nodiscard]] bool signals(std::string_view cue) const;
    [[nodiscard]] bool empty() const { return routes.empty() && cast.members().empty(); }

    bool operator==(const Scene&) const = default;
};

} // namespace troupe::commands
