#include "commands/stage/scene.hpp"

#include <algorithm>

namespace troupe::commands {
namespace {

std::vector<routes::NpcNumber> npcs_with(const routes::Cast& cast, auto member, const auto& value) {
    std::vector<routes::NpcNumber> npcs;
    for (const auto& [number, npc] : cast.members()) {
        if (npc.*member == value) {
            npcs.push_back(number);
        }
    }
    return npcs;
}

bool any_waypoint_with(const routes::Routes& all, auto member, std::string_view value) {
    return std::ranges::any_of(all, [&](const auto& entry) {
        return std::ranges::count(entry.second.waypoints, value, member) > 0;
    });
}

} // namespace

const routes::Route& Scene::route(routes::RouteId id) const {
    static const routes::Route unused;
    const auto found = routes.find(id);
    return found == routes.end() ? unused : found->second;
}

std::vector<routes::NpcNumber> Scene::npcs_on(routes::RouteId id) const {
    return npcs_with(cast, &routes::Npc::route, id);
}

std::set<routes::RouteId> Scene::routes_of(routes::NpcNumber npc) const {
    std::set<routes::RouteId> ids{cast.at(npc).route.value_or(routes::RouteId{})};
    for (const routines::Rule& rule : routines::record_in(town.routines, npc).rules) {
        ids.insert(rule.duty.route.value_or(routes::RouteId{}));
    }
    ids.erase(routes::RouteId{});
    return ids;
}

std::vector<routes::NpcNumber> Scene::patrollers_of(routes::RouteId id) const {
    std::vector<routes::NpcNumber> npcs;
    for (const auto& [npc, routine] : town.routines) {
        if (std::ranges::any_of(routine.rules,
                                [&](const auto& rule) { return rule.duty.route == id; })) {
            npcs.push_back(npc);
        }
    }
    return npcs;
}

std::vector<routes::NpcNumber> Scene::followers_of(routes::NpcNumber leader) const {
    return npcs_with(cast, &routes::Npc::leader, leader);
}

std::vector<routes::NpcNumber> Scene::npcs_naming(std::string_view place) const {
    std::vector<routes::NpcNumber> npcs;
    for (const auto& [npc, routine] : town.routines) {
        if (routine.names(place)) {
            npcs.push_back(npc);
        }
    }
    return npcs;
}

std::optional<routes::RouteId> Scene::route_named(std::string_view name) const {
    for (const auto& [id, route] : routes) {
        if (!name.empty() && route.name == name) {
            return id;
        }
    }
    return std::nullopt;
}

bool Scene::waits_for(std::string_view cue) const {
    return any_waypoint_with(routes, &routes::Waypoint::await, cue) ||
           !npcs_with(cast, &routes::Npc::enter, cue).empty();
}

bool Scene::signals(std::string_view cue) const {
    const routines::Action raising{routines::Action::Kind::signal, {std::string{cue}}};
    const auto raises = [&](const routines::Exchange& exchange) {
        return std::ranges::count(exchange.actions, raising) > 0;
    };
    return any_waypoint_with(routes, &routes::Waypoint::signal, cue) ||
           std::ranges::any_of(town.conversations, [&](const auto& entry) {
               const auto& [cases, menu, otherwise] = entry.second;
               return std::ranges::any_of(cases, raises) || std::ranges::any_of(menu, raises) ||
                      raises({.actions = otherwise});
           });
}

} // namespace troupe::commands
