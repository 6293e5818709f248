#pragma once

#include "navigation/steering/directions.hpp"
#include "plugin/idtech3/bodies/emote_state.hpp"
#include "plugin/idtech3/motion/mirror.hpp"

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
    navigation::Directions directions;
    std::optional<Possessor> possessor; ///< While it has one, it takes no directions.
    EmoteState emotes;
    std::int64_t talking_for = 0; ///< Milliseconds.

    std::optional<int> entity; ///< Once it is in the game. For a slot, that is its number too.
    troupe_body report{};

    [[nodiscard]] bool is_waiting() const { return !entity && !is_gone(); }
    [[nodiscard]] bool is_in_game() const { return entity && !is_gone(); }
    [[nodiscard]] bool is_gone() const {
        return report.status == TROUPE_BODY_DEAD || report.status == TROUPE_BODY_LOST;
    }
};

/// By the index of their ids.
using Bodies = std::map<std::uint32_t, Body>;

/// Null if the plugin has despawned it.
inline Body* find_body(Bodies& bodies, troupe_body_id id) {
    const auto found = bodies.find(id.index);
    const bool same = found != bodies.end() && found->second.report.id.generation == id.generation;
    return same ? &found->second : nullptr;
}

} // namespace troupe::idtech3
