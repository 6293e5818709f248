#pragma once

#include "commands/command.hpp"

/// What a line of a scene file can wait for.
namespace troupe::commands {

std::string npc_symbol(const auto& number_or_key) {
    return fmt::format("npc {}", number_or_key);
}

inline std::string route_symbol(std::string_view name) {
    return fmt::format("route {}", name);
}

/// The `Outcome::awaits` of a command that should run after all other lines.
constexpr std::string_view end_of_file = "end of file";
/// That of a `Command::read_last`, which comes after those.
constexpr std::string_view all_defined = "all defined";
/// The `Outcome::awaits` of a command that needs that waypoint of the route to exist.
std::string waypoint_symbol(RouteId route, std::size_t waypoint);
/// Every `Outcome::awaits` that `change` satisfies.
std::vector<std::string> symbols_defined_by(const Change& change);

} // namespace troupe::commands
