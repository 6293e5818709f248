#include "plugin/idtech3/bodies/entities/entity_avatar.hpp"

#include "plugin/idtech3/game/game_script.hpp"

namespace troupe::idtech3 {

EntityAvatar::EntityAvatar(Game& game, Terrain& terrain, const NpcProof& proof,
                           NpcEntities entities, std::string type)
    : Avatar{game, terrain, entities.body, proof.abilities}, proof_{proof}, entities_{entities},
      type_{std::move(type)} {
    game.set_body(number(), true);
    hide();
}

EntityAvatar::~EntityAvatar() {
    game().set_body(number(), false);
}

bool EntityAvatar::take_over(int time) {
    constexpr int usual_gravity = 800;
    const GameSpec& spec = game().spec();
    const NpcSpec& npcs = *spec.npcs;
    if (state().get(spec.player.command_time) == 0) {
        return false;
    }
    make_neutral();
    state().set(spec.player.team, 0);
    if (proof_.side) {
        state().set(*proof_.side, 0);
    }
    // Its AI would have taken a shadowtrooper's off.
    state().set(npcs.player.cloak, 0);
    // The game derives an NPC's speed from its AI. With these, keys only choose its animation.
    game_script::set(game(), number(), "SET_WALKSPEED", "1");
    game_script::set(game(), number(), "SET_RUNSPEED", "2");
    // Paths are for a walking person, whatever the type.
    entity().set(npcs.entity.lowest, spec.body_lowest);
    entity().set(npcs.entity.highest, spec.body_highest);
    state().set(npcs.player.standing_height, static_cast<int>(spec.body_highest.z));
    state().set_flags(npcs.player.more_flags, npcs.player.flying_flag, false);
    state().set(spec.physics.gravity, usual_gravity);
    put_away(time);
    return true;
}

void EntityAvatar::put_away(int time) {
    hide();
    entity().set(proof_.next_thought, 0);
    // Or it would stop doors and lifts.
    game().engine().call(game().spec().npcs->syscalls.unlink_entity, entity().address());
    unused_since_ = time;
}

void EntityAvatar::idle(Tick tick) {
    // A corpse still has to fall.
    if (!is_unused() && !is_lost()) {
        obey({.command = {.time = tick.time}, .ghostly = true}, tick);
    }
}

void EntityAvatar::obey(const Step& step, Tick tick) {
    const GameSpec& spec = game().spec();
    entity().set(proof_.next_thought, 0);
    state().set(spec.player.command_time, tick.time - tick.milliseconds);
    write(step.command, spec.command, state().part(proof_.command));
    game().during(filter_for(step),
                  [&] { return game().call(GameCall::client_think, {number()}); });
}

} // namespace troupe::idtech3
