#pragma once

#include "routes/cast.hpp"
#include "routes/route.hpp"
#include "routines/town.hpp"

#include <set>

namespace troupe::stage {

using routes::NpcNumber;
using routes::RouteId;
using NpcList = std::vector<NpcNumber>;

/// All that is saved.
struct Scene {
    routes::Routes routes;
    routes::Cast cast;
    routines::Town town;
    routines::Story story;

    /// A route that is not in use is an empty one.
    [[nodiscard]] const routes::Route& route(RouteId id) const;
    [[nodiscard]] NpcList npcs_on(RouteId id) const;
    /// Its own, and those that its rules patrol.
    [[nodiscard]] std::set<RouteId> routes_of(NpcNumber npc) const;
    /// Those with a rule that patrols the route.
    [[nodiscard]] NpcList patrollers_of(RouteId id) const;
    [[nodiscard]] std::optional<RouteId> route_named(std::string_view name) const;
    /// Those whose routines name the place.
    [[nodiscard]] NpcList npcs_naming(std::string_view place) const;

    /// Whether any of it has to do with the clock, or with the rest of the story.
    [[nodiscard]] bool has_daily_life() const {
        return town != routines::Town{} || story != routines::Story{};
    }
    [[nodiscard]] bool empty() const { return routes.empty() && cast.empty() && !has_daily_life(); }

    bool operator==(const Scene&) const = default;
};

} // namespace troupe::stage
