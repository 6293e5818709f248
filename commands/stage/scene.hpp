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
    [[nodiscard]] bool empty() const { return routes.empty() && cast.members().empty(); }

    bool operator==(const Scene&) const = default;
};

} // namespace troupe::commands
