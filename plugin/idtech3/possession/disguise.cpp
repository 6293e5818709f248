#include "plugin/idtech3/possession/disguise.hpp"

#include "navigation/steering/crowd.hpp"
#include "plugin/idtech3/motion/figure.hpp"

namespace troupe::idtech3 {

Bearing Bearing::of(const GameData& game, int number) {
    const PlayerLayout& layout = game.spec().player;
    const Record state = game.player(number);
    return {state.get(layout.origin), state.get(layout.view_angles),
            figure::is_crouching(game, number)};
}

Disguise::Disguise(const GameData& game, int slot, Field<int> damage_switch, const Bearing& bearing)
    : game_{game}, slot_{slot}, damage_switch_{damage_switch}, home_{Bearing::of(game, slot)},
      team_{game.player(slot).get(game.spec().player.team)},
      spawn_count_{game.player(slot).get(game.spec().player.spawn_count)},
      weapons_{game.player(slot).get(game.spec().player.weapons)},
      weapon_{game.player(slot).get(game.spec().player.weapon)},
      contents_{game.entity(slot).get(game.spec().entity.contents)},
      takes_damage_{game.entity(slot).get(damage_switch)},
      was_hidden_{(game.entity(slot).get(game.spec().entity.server_flags) &
                   game.spec().entity.hidden_flag) != 0} {
    renew();
    move_to(bearing);
}

// A change of team kills the player and starts their count again, all within one command.
bool Disguise::fits() const {
    const PlayerLayout& layout = game_.spec().player;
    const Record state = game_.player(slot_);
    return figure::is_in_play(game_, slot_) && state.get(layout.team) == team_ &&
           state.get(layout.spawn_count) == spawn_count_;
}

void Disguise::renew() const {
    const GameSpec& spec = game_.spec();
    const Record entity = game_.entity(slot_);
    entity.set_flags(spec.entity.server_flags, spec.entity.hidden_flag, true);
    entity.set(spec.entity.contents, 0);
    entity.set(damage_switch_, 0);
    // A client that owned a weapon would foresee drawing it, again and again.
    game_.player(slot_).set(spec.player.weapons, 0);
    game_.player(slot_).set(spec.player.weapon, 0);
}

void Disguise::take_off(const Terrain& terrain) const {
    const GameSpec& spec = game_.spec();
    const Record entity = game_.entity(slot_);
    const Record state = game_.player(slot_);
    entity.set_flags(spec.entity.server_flags, spec.entity.hidden_flag, was_hidden_);
    // The dead get all of it when they respawn, and a follower's state is another player's.
    if (state.get(spec.player.health) <= 0 ||
        (state.get(spec.player.movement_flags) & spec.player.following_flag) != 0) {
        return;
    }
    const auto give_back = [](Record record, Field<int> field, int value) {
        record.set(field, record.get(field) != 0 ? record.get(field) : value);
    };
    give_back(entity, spec.entity.contents, contents_);
    give_back(entity, damage_switch_, takes_damage_);
    // The game may have granted one since the last frame.
    if (fits()) {
        state.set(spec.player.weapons, state.get(spec.player.weapons) | weapons_);
    }
    give_back(state, spec.player.weapons, weapons_);
    give_back(state, spec.player.weapon, weapon_);
    if (fits()) {
        Bearing back = home_;
        back.position = navigation::Crowd{terrain, slot_}.clear_of_all_but_bodies(home_.position);
        move_to(back);
    }
}

void Disguise::move_to(const Bearing& bearing) const {
    const PlayerLayout& layout = game_.spec().player;
    const Record state = game_.player(slot_);
    figure::put(game_, slot_, bearing.position);
    figure::mark_teleport(game_, slot_);
    state.set(layout.velocity, {});
    // Or they would stand up into a low ceiling.
    state.set_flags(layout.movement_flags, layout.crouching_flag, bearing.crouching);
    state.set(layout.view_angles, bearing.view);
    state.set(layout.delta_angles,
              figure::angles_less(bearing.view, game_.engine().latest_command(slot_).angles));
}

} // namespace troupe::idtech3
