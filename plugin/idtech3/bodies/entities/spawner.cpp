#include "plugin/idtech3/bodies/entities/spawner.hpp"

#include "plugin/idtech3/bodies/entities/script.hpp"

namespace troupe::idtech3 {
namespace {

constexpr const char* body_name = "troupe_body";

std::string spawn_point_name(const std::string& type) {
    return "troupe_spawner_" + type;
}

} // namespace

int Spawner::room() const {
    // For missiles, sounds, sabers and all else that comes and goes in a fight.
    constexpr int spare = 192;
    // A body, its goal, and its saber or its type's spawn point.
    constexpr int each = 3;
    return (static_cast<int>(pool_.free().count()) - spare) / each;
}

bool Spawner::is_exhausted() const {
    // Each costs about 64 bytes, of 4 MB.
    constexpr int most_spawns = 30'000;
    return spawns_ >= most_spawns;
}

bool Spawner::has(int number, Field<const char*> field, std::string_view text) const {
    const char* held = game_.entity(number).get(field);
    return held != nullptr && held == text;
}

bool Spawner::is_ours(int body) const {
    return game_.is_figure(body) && has(body, game_.dialect().npcs->entity.name, body_name);
}

std::optional<int> Spawner::find(const EntityPool::Numbers& among, Field<const char*> field,
                                 std::string_view text) const {
    for (int number = game_.dialect().slots; number < game_.entities_used(); ++number) {
        if (among[static_cast<std::size_t>(number)] && has(number, field, text)) {
            return number;
        }
    }
    return std::nullopt;
}

// The game's own `npc kill` can remove a spawn point, so it is checked each time.
std::optional<int> Spawner::spawn_point_for(const std::string& type) {
    constexpr int cinematic = 32;
    constexpr int not_solid = 64; // Or it would wait for the place to be empty.
    constexpr int even_in_a_wall = 128;
    const Field<const char*> name = game_.dialect().npcs->entity.name;
    const std::string wanted = spawn_point_name(type);
    if (const auto known = spawn_points_.find(type);
        known != spawn_points_.end() && has(known->second, name, wanted)) {
        return known->second;
    }
    // Its sounds would take places in the game's table.
    const auto tokens =
        std::to_array<std::string>({"{",
                                    "classname",
                                    "NPC_spawner",
                                    "NPC_type",
                                    type,
                                    "targetname",
                                    wanted,
                                    "NPC_targetname",
                                    body_name,
                                    "count",
                                    "-1",
                                    "spawnflags",
                                    std::to_string(cinematic | not_solid | even_in_a_wall),
                                    "noBasicSounds",
                                    "1",
                                    "noCombatSounds",
                                    "1",
                                    "noExtraSounds",
                                    "1",
                                    "}"});
    game_.spawn_entity(tokens);
    const std::optional<int> number = find(EntityPool::Numbers{}.set(), name, wanted);
    if (number) {
        spawn_points_[type] = *number;
    }
    return number;
}

std::optional<NpcEntities> Spawner::spawn(const std::string& type, Vector position, int game_time) {
    constexpr int delay_of_beginning = 100;
    const Dialect& dialect = game_.dialect();
    const NpcDialect::Entity& layout = dialect.npcs->entity;
    const std::optional<int> point = spawn_point_for(type);
    if (!point) {
        return std::nullopt;
    }
    ++spawns_;
    game_.entity(*point).set(layout.spawn_origin, position);
    const auto taken = pool_.steer(game_time, [&] { script::use(game_, spawn_point_name(type)); });
    const auto body = find(taken, layout.name, body_name);
    const auto goal = find(taken, layout.kind, "NPC_goal");
    const auto next_thought =
        body ? game_.entity(*body).find(dialect.entity.private_start, game_.entity_size(),
                                        [&](int value, std::size_t /*offset*/) {
                                            return value == game_time + delay_of_beginning;
                                        })
             : std::nullopt;
    if (!next_thought || !goal) {
        for (const auto& number : {body, goal}) {
            if (number) {
                script::remove(game_, *number);
            }
        }
        return std::nullopt;
    }
    pool_.note_body(*body);
    pool_.learn_from(*goal);
    game_.entity(*body).set(*next_thought, game_time);
    return NpcEntities{*body, goal, *next_thought};
}

void Spawner::forget_freed_goal(NpcEntities& npc) const {
    if (npc.goal && !has(*npc.goal, game_.dialect().npcs->entity.kind, "NPC_goal")) {
        npc.goal.reset();
    }
}

void Spawner::remove(const NpcEntities& npc) {
    if (is_ours(npc.body)) {
        script::remove(game_, npc.body);
    }
    pool_.await(npc.body);
    // The game forgets this one.
    if (npc.goal) {
        script::remove(game_, *npc.goal);
    }
}

} // namespace troupe::idtech3
