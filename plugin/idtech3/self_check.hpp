#pragma once

#include "plugin/idtech3/bodies/avatar_pool.hpp"
#include "plugin/idtech3/bodies/entities/npc_probe.hpp"

namespace troupe::idtech3 {

/// The engine runs this many as it starts a map, before it takes any command.
constexpr int starting_frames = 4;

/// Why Troupe must keep out of a game that has just started, if it must.
std::optional<Fault> refusal_of(const Game& game, const Mod& mod);

enum class BodyChoice : std::uint8_t { automatic, entities, slots };
/// From the cvar `troupe_bodies`. None if that is no choice that this game has.
std::optional<BodyChoice> chosen_bodies(const Engine& engine);

/// Finds the kind of body that works on this map, by trying it on a probe. It ends within the
/// starting frames.
class SelfCheck {
public:
    struct Outcome {
        std::unique_ptr<AvatarPool> avatars; ///< Null if only entities were wanted, and failed.
        std::optional<Fault> entity_fault;
    };

    /// Call it before the game's first frame. `stale_slots` are as for `SlotPool`.
    SelfCheck(MapParts parts, std::set<int> stale_slots, int time);

    /// Call it after each of the game's frames, until it answers.
    std::optional<Outcome> step(Tick tick);

private:
    MapParts parts_;
    std::set<int> stale_slots_;
    BodyChoice choice_;
    std::optional<UsableTypes> types_;
    std::optional<NpcProbe> probe_;
    std::optional<Fault> entity_fault_;
    int frames_ = 0;
};

} // namespace troupe::idtech3
