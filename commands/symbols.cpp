#include "commands/symbols.hpp"

namespace troupe::commands {

std::string waypoint_symbol(RouteId route, std::size_t waypoint) {
    return fmt::format("waypoint {} {}", number(route), waypoint);
}

std::vector<std::string> symbols_defined_by(const Change& change) {
    std::vector<std::string> symbols;
    for (const auto& edit : change.of<kinds::Routes>()) {
        if (edit.after) {
            symbols.push_back(waypoint_symbol(edit.key, edit.after->waypoints.size()));
            symbols.push_back(route_symbol(edit.after->name));
        }
    }
    for (const auto& edit : change.of<kinds::Npcs>()) {
        if (edit.after) {
            symbols.push_back(npc_symbol(number(edit.key)));
            symbols.push_back(npc_symbol(edit.after->key));
        }
    }
    return symbols;
}

} // namespace troupe::commands
