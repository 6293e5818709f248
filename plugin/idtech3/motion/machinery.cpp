#include "plugin/idtech3/motion/machinery.hpp"

#include <algorithm>
#include <span>

namespace troupe::idtech3 {

Machinery::Machinery(const Game& game, std::vector<MapEntity> entities)
    : game_{game}, entities_{std::move(entities)} {
    constexpr double far = 1e6;
    const StoredVector low = stored({-far, -far, -far});
    const StoredVector high = stored({far, far, far});
    std::vector<int> numbers(static_cast<std::size_t>(game.dialect().no_entity));
    const auto count =
        static_cast<int>(game.engine().call(game.dialect().syscalls.entities_in_box, &low, &high,
                                            numbers.data(), static_cast<int>(numbers.size())));
    for (const int number : std::span{numbers}.first(static_cast<std::size_t>(count))) {
        if (const int model = model_of(number); model != 0) {
            entity_by_model_[model] = number;
        }
    }
}

int Machinery::model_of(int entity) const {
    const Physics& physics = game_.dialect().physics;
    const Record record = game_.entity(entity);
    return record.get(physics.has_brushes) != 0 ? record.get(physics.model) : 0;
}

std::optional<Box> Machinery::box_of(int model) const {
    const auto found = entity_by_model_.find(model);
    if (found == entity_by_model_.end() || model_of(found->second) != model) {
        return std::nullopt;
    }
    const Physics& physics = game_.dialect().physics;
    const Record entity = game_.entity(found->second);
    return Box{entity.get(physics.lowest_corner), entity.get(physics.highest_corner)};
}

const MapEntity* Machinery::described(int model) const {
    const auto found = std::ranges::find(entities_, model, &MapEntity::model);
    return model == 0 || found == entities_.end() ? nullptr : &*found;
}

bool Machinery::is_locked(int model) const {
    const MapEntity* door = described(model);
    return door != nullptr && door->kind == "func_door" &&
           (door->must_be_shot || !door->name.empty());
}

std::map<int, Box> Machinery::switches_of(int model) const {
    const MapEntity* machine = described(model);
    if (machine == nullptr || machine->name.empty()) {
        return {};
    }
    std::map<int, Box> switches;
    // Grows as relays are found.
    std::vector<std::string_view> names{machine->name};
    for (std::size_t index = 0; index < names.size(); ++index) {
        for (const MapEntity& entity : entities_) {
            if (entity.target != names[index]) {
                continue;
            }
            const bool by_touch = entity.kind == "trigger_multiple" ||
                                  (entity.kind == "func_button" && !entity.must_be_shot);
            if (const auto box = box_of(entity.model); box && by_touch) {
                switches.emplace(entity.model, *box);
            } else if (!entity.name.empty() && std::ranges::count(names, entity.name) == 0) {
                names.emplace_back(entity.name);
            }
        }
    }
    return switches;
}

} // namespace troupe::idtech3
