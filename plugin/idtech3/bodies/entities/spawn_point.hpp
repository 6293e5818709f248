#pragma once

#include "plugin/idtech3/game/game.hpp"
#include "plugin/idtech3/mods/mod.hpp"

namespace troupe::idtech3 {

/// An NPC of the game's, and the entity that the game keeps beside it for its goals.
struct NpcEntities {
    int body = 0;
    std::optional<int> goal; ///< Until the game frees it, as it does at the NPC's death.
};

/// An `NPC_spawner` for one type. It stands far above the map, where a new NPC can touch nothing.
class SpawnPoint {
public:
    /// Has the game make it. `side` is the team that its NPCs begin in.
    SpawnPoint(Game& game, const Mod& mod, const std::string& type, int side = 0);

    /// False if the game refused it, or has removed it, as its own `npc kill` can.
    [[nodiscard]] bool exists() const;
    /// The NPC begins a tenth of a second later. None if the game refuses the type.
    [[nodiscard]] std::optional<NpcEntities> spawn() const;
    void remove() const;

private:
    Game* game_;
    std::string name_;
    std::optional<int> number_;
};

/// By `g_allowNPC`, in a mod that has it.
bool are_npcs_forbidden(const Engine& engine);

/// Whether that entity is an NPC from one of Troupe's spawn points.
bool is_spawned_body(const Game& game, int number);
bool is_goal(const Game& game, int number);
/// Whether the game could take that number for a new entity.
bool is_blank(const Game& game, int number);
/// Has the game free what is left of it, a tenth of a second later.
void remove_npc(const Game& game, const NpcEntities& npc);

} // namespace troupe::idtech3
