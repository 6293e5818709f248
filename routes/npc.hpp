#pragma once

#include "routes/arrival.hpp"
#include "routes/ids.hpp"

#include <optional>
#include <string>
#include <vector>

namespace troupe::routes {

struct Chatter {
    std::vector<std::string> lines; ///< No two are the same.
    TimeRange every{Time{20'000}, Time{40'000}};

    bool operator==(const Chatter&) const = default;
};

/// What an NPC does where it is: at most one of a route, a leader and wandering.
struct Duty {
    std::optional<RouteId> route;
    std::optional<NpcNumber> leader;
    std::uint32_t wander_radius = 0;
    std::uint32_t start = 1; ///< The waypoint to begin with. Beyond the route, its last.
    std::uint32_t follow_distance = 64;

    bool operator==(const Duty&) const = default;

    [[nodiscard]] bool is_idle() const { return !route && !leader && wander_radius == 0; }
    /// This one, with the other's route, leader or wandering.
    [[nodiscard]] Duty with_activity_of(const Duty& other) const {
        return {other.route, other.leader, other.wander_radius, start, follow_distance};
    }
};

/// How the followers of an NPC keep station.
enum class Formation : std::uint8_t { fan, line, column, wedge };

/// What an admin has said about one NPC. An empty text or a radius of 0 means that it has none.
struct Npc {
    std::string key; ///< In lower case.
    std::string name;
    std::string model;
    std::string pose;
    std::string enter; ///< The cue for which it waits offstage.
    Placement mark;
    Speed speed;
    Duty duty;
    std::uint32_t greet_radius = 0;
    std::optional<std::uint32_t> speech_range;
    Chatter chatter;
    bool follows_routine = true;
    bool shows_calendar = false;
    Formation formation = Formation::fan;
    std::vector<std::string> groups; ///< In lower case, sorted, and each once.

    bool operator==(const Npc&) const = default;
};

} // namespace troupe::routes
