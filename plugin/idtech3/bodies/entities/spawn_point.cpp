#include "plugin/idtech3/bodies/entities/spawn_point.hpp"

#include "plugin/idtech3/game/game_script.hpp"
#include "plugin/idtech3/platform/system.hpp"

#include <utility>

namespace troupe::idtech3 {
namespace {

constexpr const char* body_name = "troupe_body";

bool has(const Game& game, int number, Field<const char*> field, std::string_view text) {
    const char* held = game.entity(number).get(field);
    return held != nullptr && held == text;
}

} // namespace

// Some mods save a map's entities and bring them back, so no name is ever used twice.
SpawnPoint::SpawnPoint(Game& game, const Mod& mod, const std::string& type, int side)
    : game_{&game}, name_{"troupe_spawner_" + std::to_string(random_number())} {
    constexpr int cinematic = 32;
    constexpr int not_solid = 64; // Or it would wait for the place to be empty.
    constexpr int even_in_a_wall = 128;
    EntityKeys keys{{"classname", "NPC_spawner"},
                    {"NPC_type", type},
                    {"targetname", name_},
                    {"NPC_targetname", body_name},
                    {"origin", "0 0 60000"},
                    {"count", "-1"},
                    {"spawnflags", std::to_string(cinematic | not_solid | even_in_a_wall)},
                    // Its sounds would take places in the game's table.
                    {"noBasicSounds", "1"},
                    {"noCombatSounds", "1"},
                    {"noExtraSounds", "1"}};
    if (side != 0) {
        keys.emplace_back("team", std::to_string(side));
    }
    if (mod.hides_spawners) {
        keys.emplace_back("script_targetname", name_);
    }
    // The ban is meant for the map's own NPCs, and is lifted for this call alone.
    int* ban = mod.spawner_ban != nullptr ? game.copy_of_cvar(mod.spawner_ban) : nullptr;
    const int banned = ban != nullptr ? std::exchange(*ban, 0) : 0;
    game.spawn_entity(keys);
    if (ban != nullptr) {
        *ban = banned;
    }
    number_ = game.find_entity(
        [&](int number) { return has(game, number, game.spec().npcs->entity.name, name_); });
}

bool SpawnPoint::exists() const {
    return number_ && has(*game_, *number_, game_->spec().npcs->entity.name, name_);
}

std::optional<NpcEntities> SpawnPoint::spawn() const {
    std::bitset<most_entities> was_blank;
    for (std::size_t number = 0; number < was_blank.size(); ++number) {
        was_blank[number] = is_blank(*game_, static_cast<int>(number));
    }
    game_script::use(*game_, name_);
    const auto newcomer = [&](bool (*is_wanted)(const Game&, int)) {
        return game_->find_entity([&](int number) {
            return was_blank[static_cast<std::size_t>(number)] && is_wanted(*game_, number);
        });
    };
    const auto body = newcomer(is_spawned_body);
    const auto goal = newcomer(is_goal);
    if (body && goal) {
        return NpcEntities{*body, goal};
    }
    for (const auto& number : {body, goal}) {
        if (number) {
            game_script::remove(*game_, *number);
        }
    }
    return std::nullopt;
}

void SpawnPoint::remove() const {
    if (number_ && exists()) {
        game_script::remove(*game_, *number_);
    }
}

bool are_npcs_forbidden(const Engine& engine) {
    return !engine.cvar("g_allowNPC").empty() && engine.cvar_number("g_allowNPC") == 0;
}

bool is_spawned_body(const Game& game, int number) {
    return game.is_figure(number) && has(game, number, game.spec().npcs->entity.name, body_name);
}

bool is_goal(const Game& game, int number) {
    return has(game, number, game.spec().npcs->entity.kind, "NPC_goal");
}

bool is_blank(const Game& game, int number) {
    const Field<const char*> kind = game.spec().npcs->entity.kind;
    return number >= game.entities_used() || game.entity(number).get(kind) == nullptr ||
           has(game, number, kind, "freed");
}

void remove_npc(const Game& game, const NpcEntities& npc) {
    if (is_spawned_body(game, npc.body)) {
        game_script::remove(game, npc.body);
    }
    // The game forgets this one.
    if (npc.goal && is_goal(game, *npc.goal)) {
        game_script::remove(game, *npc.goal);
    }
}

} // namespace troupe::idtech3
