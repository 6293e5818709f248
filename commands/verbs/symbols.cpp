#include "commands/verbs/symbols.hpp"

namespace troupe::commands {

std::string waypoint_symbol(routes::RouteId route, std::size_t number) {
    return fmt::format("waypoint {} {}", routes::number(route), number);
}

std::vector<std::string> symbols_defined_by(const Change& change) {
    std::vector<std::string> symbols;
    for (const RouteEdit& edit : change.routes) {
        symbols.push_back(waypoint_symbol(edit.id, edit.after.waypoints.size()));
        symbols.push_back(route_symbol(edit.after.name));
    }
    for (const NpcEdit& edit : change.npcs) {
        if (edit.after) {
            symbols.push_back(npc_symbol(routes::number(edit.number)));
            symbols.push_back(npc_symbol(edit.after->key));
        }
    }
    return symbols;
}

} // namespace troupe::commands
