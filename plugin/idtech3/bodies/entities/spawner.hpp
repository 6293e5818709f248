#pragma once

#include "plugin/idtech3/bodies/entities/entity_pool.hpp"

namespace troupe::idtech3 {

/// An NPC of the game's, and the entity that the game keeps beside it for its goals.
struct NpcEntities {
    int body = 0;
    std::optional<int> goal; ///< Until the game frees it, as it does at the NPC's death.
    Field<int> next_thought; ///< When the game next runs its AI. With 0 it never does.
};

/// Has the game make and remove NPC entities, for one map.
class Spawner {
public:
    explicit Spawner(Game& game) : game_{game}, pool_{game} {}

    /// Call it first in each frame.
    void begin_frame(int time) { pool_.collect(time); }

    /// How many more would leave the game enough entities of its own. It may be negative.
    [[nodiscard]] int room() const;
    /// Whether the memory is gone that the game loses with each. Only a new map gives it back.
    [[nodiscard]] bool is_exhausted() const;
    [[nodiscard]] bool is_ready(int time) const { return pool_.has_number(time); }

    /// It begins in the game's next frame. None if the game refuses the type.
    /// `game_time` is that of the game's last frame.
    std::optional<NpcEntities> spawn(const std::string& type, Vector position, int game_time);
    /// Call it in each frame, before the number can be another NPC's goal.
    void forget_freed_goal(NpcEntities& npc) const;
    /// Also tidies up after one that the game has freed by itself.
    void remove(const NpcEntities& npc);
    [[nodiscard]] bool is_ours(int body) const;

private:
    [[nodiscard]] bool has(int number, Field<const char*> field, std::string_view text) const;
    [[nodiscard]] std::optional<int> find(const EntityPool::Numbers& among,
                                          Field<const char*> field, std::string_view text) const;
    std::optional<int> spawn_point_for(const std::string& type);

    Game& game_;
    EntityPool pool_;
    std::map<std::string, int> spawn_points_; ///< By type.
    int spawns_ = 0;
};

} // namespace troupe::idtech3
