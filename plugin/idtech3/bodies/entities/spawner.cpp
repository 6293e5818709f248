#include "plugin/idtech3/bodies/entities/spawner.hpp"

namespace troupe::idtech3 {

bool Spawner::is_exhausted() const {
    // Each costs about 64 bytes, of 4 MB.
    constexpr int most_spawns = 30'000;
    return spawns_ >= most_spawns || numbers_.is_spent();
}

std::optional<NpcEntities> Spawner::spawn(const std::string& type, int game_time) {
    auto point = spawn_points_.find(type);
    if (point == spawn_points_.end() || !point->second.exists()) {
        point = spawn_points_.insert_or_assign(type, SpawnPoint{game_, mod_, type}).first;
    }
    if (!point->second.exists()) {
        return std::nullopt;
    }
    ++spawns_;
    std::optional<NpcEntities> npc;
    numbers_.steer(game_time, [&] { npc = point->second.spawn(); });
    if (npc) {
        numbers_.note_body(npc->body);
        game_.entity(npc->body).set(next_thought_, game_time);
    }
    return npc;
}

void Spawner::forget_freed_goal(NpcEntities& npc) const {
    if (npc.goal && !is_goal(game_, *npc.goal)) {
        npc.goal.reset();
    }
}

void Spawner::remove(const NpcEntities& npc) {
    remove_npc(game_, npc);
    numbers_.await(npc.body);
}

} // namespace troupe::idtech3
