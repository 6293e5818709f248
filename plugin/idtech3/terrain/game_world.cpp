#include "plugin/idtech3/terrain/game_world.hpp"

#include <span>

namespace troupe::idtech3 {

int model_of(const GameData& game, int entity) {
    if (entity < 0 || entity >= game.entities_used()) {
        return 0;
    }
    const Physics& physics = game.spec().physics;
    const Record record = game.entity(entity);
    return record.get(physics.has_brushes) != 0 ? record.get(physics.model) : 0;
}

navigation::Box GameWorld::body() const {
    return {game_.spec().body_lowest, game_.spec().body_highest};
}

navigation::Trace GameWorld::trace(Vector from, Vector to, const navigation::Box& shape) const {
    const GameSpec& spec = game_.spec();
    const Trace trace = game_.engine().trace(from, to, shape.low, shape.high, spec.no_entity,
                                             spec.contents.map_solid);
    const bool is_stopped = trace.start_solid || trace.fraction < 1;
    return {.fraction = trace.start_solid ? 0 : trace.fraction,
            .end = trace.start_solid ? from : trace.end,
            .normal = trace.normal,
            .starts_inside = trace.start_solid,
            .machine = is_stopped ? model_of(game_, trace.entity) : 0};
}

bool GameWorld::is_liquid(Vector point) const {
    return (game_.engine().contents_at(point) & game_.spec().physics.liquids) != 0;
}

// The engine lists only those that are in the world, which a wall that is switched off is not.
void GameWorld::find_entities() const {
    constexpr double far = 1e6;
    const StoredVector low = stored({-far, -far, -far});
    const StoredVector high = stored({far, far, far});
    std::array<int, most_entities> numbers{};
    const auto count = game_.engine().call(game_.spec().syscalls.entities_in_box, &low, &high,
                                           numbers.data(), static_cast<int>(numbers.size()));
    for (auto& [model, entity] : entity_by_model_) {
        entity = -1;
    }
    for (const int number : std::span{numbers}.first(static_cast<std::size_t>(count))) {
        if (const int model = model_of(game_, number); model != 0) {
            entity_by_model_[model] = number;
        }
    }
    knows_entities_ = true;
}

std::optional<Vector> GameWorld::offset_of(const navigation::Machine& machine) const {
    // The game has no number for it, so it cannot be watched.
    if (machine.model >= navigation::first_spare_model) {
        return machine.starts_absent ? std::nullopt : std::optional{Vector{}};
    }
    if (!knows_entities_) {
        find_entities();
    }
    const auto found = entity_by_model_.find(machine.model);
    if (found == entity_by_model_.end() || model_of(game_, found->second) != machine.model) {
        return std::nullopt;
    }
    const GameSpec& spec = game_.spec();
    const Record entity = game_.entity(found->second);
    if (entity.get(spec.entity.contents) == 0) {
        return std::nullopt;
    }
    const navigation::Box box{entity.get(spec.physics.lowest_corner),
                              entity.get(spec.physics.highest_corner)};
    return box.centre() - machine.middle;
}

} // namespace troupe::idtech3
