#include "plugin/idtech3/terrain/machinery.hpp"

#include "plugin/idtech3/engine/text.hpp"

#include <algorithm>
#include <span>

namespace troupe::idtech3 {
namespace {

bool must_be_shot(const navigation::Entity& entity) {
    return leading_number(entity.text("health")) > 0;
}

} // namespace

Machinery::Machinery(const GameData& game, std::vector<navigation::Entity> entities)
    : game_{game}, entities_{std::move(entities)} {
    constexpr double far = 1e6;
    const StoredVector low = stored({-far, -far, -far});
    const StoredVector high = stored({far, far, far});
    std::vector<int> numbers(static_cast<std::size_t>(game.spec().no_entity));
    const auto count =
        static_cast<int>(game.engine().call(game.spec().syscalls.entities_in_box, &low, &high,
                                            numbers.data(), static_cast<int>(numbers.size())));
    for (const int number : std::span{numbers}.first(static_cast<std::size_t>(count))) {
        if (const int model = model_of(number); model != 0) {
            entity_by_model_[model] = number;
        }
    }
}

int Machinery::model_of(int entity) const {
    const Physics& physics = game_.spec().physics;
    const Record record = game_.entity(entity);
    return record.get(physics.has_brushes) != 0 ? record.get(physics.model) : 0;
}

std::optional<Box> Machinery::box_of(int model) const {
    const auto found = entity_by_model_.find(model);
    if (found == entity_by_model_.end() || model_of(found->second) != model) {
        return std::nullopt;
    }
    const Physics& physics = game_.spec().physics;
    const Record entity = game_.entity(found->second);
    return Box{entity.get(physics.lowest_corner), entity.get(physics.highest_corner)};
}

const navigation::Entity* Machinery::described(int model) const {
    const auto found = std::ranges::find(entities_, model, &navigation::Entity::model);
    return model == 0 || found == entities_.end() ? nullptr : &*found;
}

bool Machinery::is_locked(int model) const {
    const navigation::Entity* door = described(model);
    return door != nullptr && door->text("classname") == "func_door" &&
           (must_be_shot(*door) || !door->text("targetname").empty());
}

std::map<int, Box> Machinery::switches_of(int model) const {
    const navigation::Entity* machine = described(model);
    if (machine == nullptr || machine->text("targetname").empty()) {
        return {};
    }
    std::map<int, Box> switches;
    // Grows as relays are found.
    std::vector<std::string_view> names{machine->text("targetname")};
    for (std::size_t index = 0; index < names.size(); ++index) {
        for (const navigation::Entity& entity : entities_) {
            if (entity.text("target") != names[index]) {
                continue;
            }
            const std::string_view kind = entity.text("classname");
            const std::string_view name = entity.text("targetname");
            const bool by_touch =
                kind == "trigger_multiple" || (kind == "func_button" && !must_be_shot(entity));
            if (const auto box = box_of(entity.model); box && by_touch) {
                switches.emplace(entity.model, *box);
            } else if (!name.empty() && std::ranges::count(names, name) == 0) {
                names.emplace_back(name);
            }
        }
    }
    return switches;
}

} // namespace troupe::idtech3
