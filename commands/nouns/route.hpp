#pragma once

#include "commands/option.hpp"

/// What the commands for routes and for waypoints share.
namespace troupe::commands {

/// In the order of `routes::Mode`.
constexpr std::array<std::string_view, 3> mode_words{"loop", "pingpong", "once"};

constexpr std::string_view word_of(routes::Mode mode) {
    return mode_words.at(static_cast<std::size_t>(mode));
}

/// In the order of `routes::Stuck`.
constexpr std::array<std::string_view, 4> stuck_words{"hold", "retry", "skip", "teleport"};

constexpr std::string_view word_of(routes::Stuck stuck) {
    return stuck_words.at(static_cast<std::size_t>(stuck));
}

/// Those of a waypoint line.
const Options<routes::Waypoint>& waypoint_options();
/// The same, and `here` and `no`.
const Options<routes::Waypoint>& tweak_options();
/// Gives the waypoint the caller's position, and the caller's yaw unless the line has one.
Verdict place_at_caller(Draft<routes::Waypoint>& draft, const Call& call);
/// `waypoint 2: at 0 0 24 dwell 3000`
std::string describe_waypoint(const routes::Route& route, std::size_t index);

/// Adds to `outcome` that the route's NPCs leave it.
void take_everyone_off(const Scene& scene, RouteId id, Outcome& outcome);
/// A warning of all that would go wrong on the route, if anything, and the measure of a lap.
Outcome check_route(const Call& call, RouteId id);

} // namespace troupe::commands
