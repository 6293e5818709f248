#include "plugin/idtech3/bodies/hands.hpp"

namespace troupe::idtech3 {
namespace {

/// None if the game has taken it out of the world.
std::optional<int> entity_of_model(const GameData& game, int model) {
    const GameSpec& spec = game.spec();
    return game.find_entity([&](int number) {
        const Record entity = game.entity(number);
        return entity.get(spec.physics.has_brushes) != 0 &&
               entity.get(spec.physics.model) == model && entity.get(spec.entity.linked) != 0;
    });
}

} // namespace

bool Hands::take_aim(const std::optional<navigation::Reach>& reach) {
    const auto& hold_timer = game_.spec().hands.hold_timer;
    // Where the map's things decide the match, they are left to the players.
    if (reach && !game_.has_objectives()) {
        const auto thing = entity_of_model(game_, reach->model);
        target_ = thing ? std::optional{HandTarget{number_, *thing, reach->point}} : std::nullopt;
        handling_ = reach->handling;
    } else if (target_ && (!hold_timer || game_.player(number_).get(*hold_timer) == 0)) {
        target_.reset();
    }
    return target_.has_value();
}

void Hands::raise(Record state, UserCommand& command) const {
    const GameSpec& spec = game_.spec();
    // The game takes no key from a busy hand, and never counts an unarmed NPC's time down.
    state.set(spec.hands.busy_time, 0);
    if (handling_ == navigation::Handling::use) {
        command.buttons |= spec.command.use_button;
    } else if (handling_ == navigation::Handling::shot) {
        state.set(spec.player.weapon, spec.hands.weapon);
        state.set(spec.hands.weapon_state, 0);
        command.buttons |= spec.command.attack_button;
    }
}

// No client is sent anything between the two, so none sees the weapon.
void Hands::lower(Record state, int type) const {
    const GameSpec& spec = game_.spec();
    const Record entity = game_.entity(number_);
    state.set(spec.player.weapon, 0);
    entity.set(spec.weapons.of_entity, 0);
    if (entity.get(spec.entity.type) == spec.entity.player_type) {
        entity.set(spec.entity.type, type);
    }
}

} // namespace troupe::idtech3
