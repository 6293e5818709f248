#pragma once

#include "plugin/idtech3/bodies/entities/entity_numbers.hpp"
#include "plugin/idtech3/bodies/entities/npc_proof.hpp"
#include "plugin/idtech3/bodies/entities/spawn_point.hpp"

namespace troupe::idtech3 {

/// Has the game make and remove NPC entities, for one map.
class Spawner {
public:
    Spawner(Game& game, const Mod& mod, const NpcProof& proof)
        : game_{game}, mod_{mod}, next_thought_{proof.next_thought}, numbers_{game, proof.in_use} {}

    /// Call it first in each frame.
    void begin_frame(int time) { numbers_.collect(time); }

    /// How many more would leave the game enough entities of its own. It may be negative.
    [[nodiscard]] int room() const { return numbers_.room_for_bodies(); }
    /// Whether the memory is gone that the game loses with each. Only a new map gives it back.
    [[nodiscard]] bool is_exhausted() const;
    [[nodiscard]] bool is_ready(int time) const { return numbers_.has_number(time); }

    /// It begins in the game's next frame. None if the game refuses the type.
    /// `game_time` is that of the game's last frame.
    std::optional<NpcEntities> spawn(const std::string& type, int game_time);
    /// Call it in each frame, before the number can be another NPC's goal.
    void forget_freed_goal(NpcEntities& npc) const;
    /// Also tidies up after one that the game has freed by itself.
    void remove(const NpcEntities& npc);

private:
    Game& game_;
    const Mod& mod_;
    Field<int> next_thought_;
    EntityNumbers numbers_;
    std::map<std::string, SpawnPoint> spawn_points_; ///< By type.
    int spawns_ = 0;
};

} // namespace troupe::idtech3
