#pragma once

#include "routes/route.hpp"
#include "stage/kinds/record_kind.hpp"

namespace troupe::stage::kinds {

struct Routes : RecordKind<RouteId, routes::Route> {
    static constexpr std::string_view noun = "route";
    static constexpr Section section = Section::routes;

    static auto& table(auto& scene) { return scene.routes; }
    static std::size_t weight(const Record& route) { return route.waypoints.size(); }

    static void placements(Record& route, const auto& visit) {
        for (routes::Waypoint& waypoint : route.waypoints) {
            visit(waypoint.position);
            visit(waypoint.yaw);
        }
    }

    static void mentions(auto& route, const auto& visit) {
        for (auto& waypoint : route.waypoints) {
            std::ranges::for_each(waypoint.actions, visit);
        }
    }
};

} // namespace troupe::stage::kinds
