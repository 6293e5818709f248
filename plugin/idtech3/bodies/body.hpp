#pragma once

#include "plugin/idtech3/bodies/emote_state.hpp"
#include "plugin/idtech3/motion/directions.hpp"

#include <map>
#include <string>

namespace troupe::idtech3 {

struct Look {
    std::uint32_t npc = 0;
    std::string name;
    std::string model;

    bool operator==(const Look&) const = default;
};

/// What the plugin wants of one body. Its orders only write here, and the next frame carries them
/// out: the game may end the map from inside any call, which must not happen inside the plugin.
struct Body {
    Look look;
    bool redressed = false;             ///< `look` has changed.
    std::optional<Placement> placement; ///< Still to be carried out.
    Directions directions;
    EmoteState emotes;
    std::int64_t talking_for = 0; ///< Milliseconds.

    std::optional<int> entity; ///< Once it is in the game. For a slot, that is its number too.
    troupe_body report{};

    [[nodiscard]] bool is_waiting() const { return !entity && !is_gone(); }
    [[nodiscard]] bool is_gone() const {
        return report.status == TROUPE_BODY_DEAD || report.status == TROUPE_BODY_LOST;
    }
};

/// By the index of their ids.
using Bodies = std::map<std::uint32_t, Body>;

} // namespace troupe::idtech3
