#pragma once

#include "navigation/map/map.hpp"
#include "plugin/idtech3/game/game_data.hpp"
#include "plugin/idtech3/terrain/path.hpp"

#include <map>

namespace troupe::idtech3 {

/// A map's doors, platforms, buttons and triggers, each known by the number of its model.
class Machinery {
public:
    Machinery(const GameData& game, std::vector<navigation::Entity> entities);

    /// 0 if the entity is no machine.
    [[nodiscard]] int model_of(int entity) const;
    /// Where it is now. None if this game type leaves it out.
    [[nodiscard]] std::optional<Box> box_of(int model) const;

    /// Whether it is a door that stays shut for someone who only walks up to it.
    [[nodiscard]] bool is_locked(int model) const;
    /// The buttons and triggers that work it at a touch, by their models.
    [[nodiscard]] std::map<int, Box> switches_of(int model) const;

private:
    [[nodiscard]] const navigation::Entity* described(int model) const;

    const GameData& game_;
    std::vector<navigation::Entity> entities_;
    std::map<int, int> entity_by_model_;
};

} // namespace troupe::idtech3
