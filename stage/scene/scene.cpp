#include "stage/scene/scene.hpp"

#include <algorithm>

namespace troupe::stage {
namespace {

/// The keys of the records that `fits`.
NpcList npcs_with(const auto& table, const auto& fits) {
    NpcList npcs;
    for (const auto& [npc, record] : table) {
        if (fits(record)) {
            npcs.push_back(npc);
        }
    }
    return npcs;
}

} // namespace

const routes::Route& Scene::route(RouteId id) const {
    static const routes::Route unused;
    const auto found = routes.find(id);
    return found == routes.end() ? unused : found->second;
}

NpcList Scene::npcs_on(RouteId id) const {
    return npcs_with(cast, [&](const routes::Npc& npc) { return npc.duty.route == id; });
}

std::set<RouteId> Scene::routes_of(NpcNumber npc) const {
    std::set<RouteId> ids{cast.at(npc).duty.route.value_or(RouteId{})};
    for (const routines::Rule& rule : routines::record_in(town.routines, npc).rules) {
        ids.insert(rule.duty.route.value_or(RouteId{}));
    }
    ids.erase(RouteId{});
    return ids;
}

NpcList Scene::patrollers_of(RouteId id) const {
    return npcs_with(town.routines, [&](const routines::Routine& routine) {
        return std::ranges::any_of(routine.rules,
                                   [&](const auto& rule) { return rule.duty.route == id; });
    });
}

NpcList Scene::npcs_naming(std::string_view place) const {
    return npcs_with(town.routines,
                     [&](const routines::Routine& routine) { return routine.names(place); });
}

std::optional<RouteId> Scene::route_named(std::string_view name) const {
    for (const auto& [id, route] : routes) {
        if (!name.empty() && route.name == name) {
            return id;
        }
    }
    return std::nullopt;
}

} // namespace troupe::stage
