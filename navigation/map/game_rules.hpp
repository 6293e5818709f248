#pragma once

#include "navigation/map/map.hpp"

namespace troupe::navigation {

enum class Game : std::uint8_t { quake3, jedi_academy };

/// Whose rules a map is played by. Those of Quake 3 are OpenArena's.
struct GameRules {
    Game game = Game::quake3;
    int game_type = 0;

    [[nodiscard]] bool is_jedi() const { return game == Game::jedi_academy; }
    [[nodiscard]] bool has_teams() const;
    /// The map's switches decide the match, so bodies only lean on buttons.
    [[nodiscard]] bool has_objectives() const;
    /// Whether the game makes the entity, or leaves it out.
    [[nodiscard]] bool spawns(const Entity& entity) const;

    /// For the flags that mean nothing in Quake 3, where maps may have them by chance.
    [[nodiscard]] bool has_jedi_flag(const Entity& entity, unsigned bits) const {
        return is_jedi() && entity.has_flag(bits);
    }
    /// It does nothing until a `target_activate` or a script wakes it.
    [[nodiscard]] bool is_inactive(const Entity& entity) const {
        return has_jedi_flag(entity, 128);
    }
};

} // namespace troupe::navigation
