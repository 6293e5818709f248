#pragma once

#include "navigation/motion/world.hpp"
#include "plugin/idtech3/game/game_data.hpp"

#include <map>

namespace troupe::idtech3 {

/// The map as the engine traces it, with its machines where the game has them.
class GameWorld final : public navigation::World {
public:
    explicit GameWorld(const GameData& game) : game_{game} {}

    [[nodiscard]] navigation::Box body() const override;
    [[nodiscard]] navigation::Trace trace(Vector from, Vector to,
                                          const navigation::Box& shape) const override;
    [[nodiscard]] double gravity() const override {
        return game_.engine().cvar_number("g_gravity");
    }
    [[nodiscard]] bool is_liquid(Vector point) const override;
    [[nodiscard]] std::optional<Vector>
    offset_of(const navigation::Machine& machine) const override;

    /// Call it in each frame: machines come and go.
    void forget_entities() { knows_entities_ = false; }

private:
    void find_entities() const;

    const GameData& game_;
    mutable std::map<int, int> entity_by_model_;
    mutable bool knows_entities_ = false;
};

/// 0 if the entity has no brushes.
int model_of(const GameData& game, int entity);

} // namespace troupe::idtech3
