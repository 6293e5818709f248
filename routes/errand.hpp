#pragma once

#include "routes/geometry.hpp"
#include "routes/units.hpp"

#include <optional>
#include <string>

namespace troupe::routes {

/// What an NPC does where it is: at most one of a route, a leader and wandering.
struct Duty {
    std::optional<RouteId> route;
    std::optional<NpcNumber> leader;
    std::uint32_t wander_radius = 0;
    Vector centre; ///< Of its wandering.
    std::uint32_t start = 1;
    std::uint32_t follow_distance = 64;

    bool operator==(const Duty&) const = default;

    [[nodiscard]] bool is_idle() const { return !route && !leader && wander_radius == 0; }
};

/// What an NPC is told to do in place of what its record says.
struct Errand {
    enum class Purpose : std::uint8_t {
        go_home, ///< It takes up what its record says again, and the errand ends.
        stay,    ///< It does `duty`, until it gets another errand.
        leave,   ///< It walks to its mark, and gives up its body.
    };

    Purpose purpose = Purpose::go_home;
    std::optional<Placement> stand; ///< Where it goes first.
    std::string place;              ///< What that is called, in events.
    std::uint16_t radius = 48;      ///< Within this it has arrived.
    std::optional<Speed> speed;
    // How it looks once it has arrived.
    std::string model;
    std::string emote;
    /// Its route and its leader may be missing, and then the NPC stands.
    Duty duty;

    bool operator==(const Errand&) const = default;
};

} // namespace troupe::routes
