#pragma once

#include "plugin/idtech3/engine/game.hpp"
#include "plugin/idtech3/motion/map_entity.hpp"
#include "plugin/idtech3/motion/path.hpp"

#include <map>

namespace troupe::idtech3 {

/// A map's doors, platforms, buttons and triggers, each known by the number of its model.
class Machinery {
public:
    Machinery(const Game& game, std::vector<MapEntity> entities);

    /// 0 if the entity is no machine.
    [[nodiscard]] int model_of(int entity) const;
    /// Where it is now. None if this game type leaves it out.
    [[nodiscard]] std::optional<Box> box_of(int model) const;

    /// Whether it is a door that stays shut for someone who only walks up to it.
    [[nodiscard]] bool is_locked(int model) const;
    /// The buttons and triggers that work it at a touch, by their models.
    [[nodiscard]] std::map<int, Box> switches_of(int model) const;

private:
    [[nodiscard]] const MapEntity* described(int model) const;

    const Game& game_;
    std::vector<MapEntity> entities_;
    std::map<int, int> entity_by_model_;
};

} // namespace troupe::idtech3
