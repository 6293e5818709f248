#pragma once

#include "routes/npc.hpp"

#include <optional>
#include <string>

namespace troupe::routes {

/// What an NPC is told to do in place of what its record says.
struct Errand {
    enum class Purpose : std::uint8_t {
        go_back, ///< It takes up what its record says again, and the errand ends.
        stay,    ///< It does `duty`, until it gets another errand.
        leave,   ///< It walks to its mark, and gives up its body.
    };

    Purpose purpose = Purpose::go_back;
    std::optional<Placement> stand; ///< Where it goes first.
    std::string place;              ///< What that is called, in events.
    std::uint16_t radius = 48;      ///< Within this it has arrived.
    std::optional<Speed> speed;
    // How it looks once it has arrived.
    std::string model;
    std::string emote;
    /// Its route and its leader may be missing, and then the NPC stands.
    Duty duty;
    Vector centre; ///< Of its wandering.

    bool operator==(const Errand&) const = default;
};

} // namespace troupe::routes
