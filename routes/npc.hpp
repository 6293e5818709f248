#pragma once

#include "routes/geometry.hpp"
#include "routes/units.hpp"

#include <optional>
#include <string>

namespace troupe::routes {

/// What an admin has said about one NPC. An empty text means that it has none.
struct Npc {
    std::string key; ///< In lower case.
    std::string name;
    std::string model;
    std::string pose;
    Placement mark;
    Speed speed;
    std::optional<RouteId> route;

    bool operator==(const Npc&) const = default;
};

} // namespace troupe::routes
