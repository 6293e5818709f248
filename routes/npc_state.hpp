#pragma once

#include "routes/stack.hpp"

#include <optional>
#include <string>

namespace troupe::routes {

enum class Presence : std::uint8_t {
    onstage,
    /// Its body died or was taken away, and it gets another at `NpcState::return_time`.
    returning,
    /// It has no body until a cue or an admin brings it back.
    offstage,
    /// It has no body until its next errand.
    absent,
    /// It has no body until its orders end or change.
    vanished,
    /// No player is near, or the host is short of bodies. It goes on as data.
    distant,
};

/// The walk of an NPC whose body comes on demand, kept so that it can go on without one.
struct DistantWalk {
    StoredVector from{};
    float pace = 0; ///< Units a second.
    /// The straight way over the length of the path, or 0 until the host has been asked.
    float directness = 0;
};

inline float stored_yaw(double yaw) {
    return static_cast<float>(normal_yaw(yaw));
}

/// The running state of one NPC, apart from its `Progress`.
struct NpcState {
    NpcNumber npc{}; ///< 0 while no NPC has this index.
    /// Counts the times that it was redirected. Its unsent messages from before are dropped.
    std::uint32_t redirections = 0;
    Presence presence = Presence::offstage;
    bool on_demand = false; ///< It has a body only near players.
    bool posing = false;    ///< The held emote is the NPC's own pose, which ends when it leaves.
    std::uint8_t short_lives = 0; ///< Bodies in a row that were gone soon after they came.
    std::optional<float> facing;  ///< To turn back to after it was held or moved.
    Speed speed; ///< The NPC's or its errand's, copied so that starting a leg looks nothing up.
    Post post;
    Stack stack;
    std::optional<Placement> last_reached;
    DistantWalk distant_walk;
    std::optional<NpcNumber> leader; ///< The one under whom `LiveCast::followers` lists it.
    std::string held_emote;          ///< As the host was last told.
    CueMemory cues;
    Time spawn_time{};
    Time return_time{};

    [[nodiscard]] const RunningErrand* errand() const { return stack.find<RunningErrand>(); }
    [[nodiscard]] const Order* order() const { return stack.find<Order>(); }
    /// It is where its errand has sent it.
    [[nodiscard]] bool has_reached_errand() const {
        return errand() != nullptr && errand()->arrived &&
               (order() == nullptr || !order()->suspended.has_left);
    }
    /// At `position`, facing as it does.
    [[nodiscard]] Placement moved_to(Vector position) const {
        return {position, facing.value_or(0)};
    }
    [[nodiscard]] bool has_body() const { return presence == Presence::onstage; }
    /// It goes about its business, with a body or as data.
    [[nodiscard]] bool is_active() const { return has_body() || presence == Presence::distant; }
    /// It has no body, and wants none.
    [[nodiscard]] bool is_away() const {
        return presence == Presence::offstage || presence == Presence::absent ||
               presence == Presence::vanished;
    }
};

} // namespace troupe::routes
