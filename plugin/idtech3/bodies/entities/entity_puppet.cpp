#include "plugin/idtech3/bodies/entities/entity_puppet.hpp"

#include "plugin/idtech3/bodies/script.hpp"

namespace troupe::idtech3 {

EntityPuppet::EntityPuppet(Game& game, Terrain& terrain, const NpcProof& proof,
                           NpcEntities entities, std::string type)
    : Puppet{game, terrain, entities.body, proof.abilities}, proof_{proof}, entities_{entities},
      type_{std::move(type)} {
    game.set_body(number(), true);
    hide();
}

EntityPuppet::~EntityPuppet() {
    game().set_body(number(), false);
}

bool EntityPuppet::take_over(int time) {
    constexpr int usual_gravity = 800;
    const Dialect& dialect = game().dialect();
    const NpcDialect& npcs = *dialect.npcs;
    if (state().get(dialect.player.command_time) == 0) {
        return false;
    }
    make_neutral();
    state().set(npcs.player.team, 0);
    if (proof_.side) {
        state().set(*proof_.side, 0);
    }
    // Its AI would have taken a shadowtrooper's off.
    state().set(npcs.player.cloak, 0);
    // The game derives an NPC's speed from its AI. With these, keys only choose its animation.
    script::set(game(), number(), "SET_WALKSPEED", "1");
    script::set(game(), number(), "SET_RUNSPEED", "2");
    // Paths are for a walking person, whatever the type.
    entity().set(npcs.entity.lowest, dialect.body_lowest);
    entity().set(npcs.entity.highest, dialect.body_highest);
    state().set(npcs.player.standing_height, static_cast<int>(dialect.body_highest.z));
    state().set_flags(npcs.player.more_flags, npcs.player.flying_flag, false);
    state().set(dialect.physics.gravity, usual_gravity);
    put_away(time);
    return true;
}

void EntityPuppet::put_away(int time) {
    hide();
    entity().set(proof_.next_thought, 0);
    // Or it would stop doors and lifts.
    game().engine().call(game().dialect().npcs->syscalls.unlink_entity, entity().address());
    unused_since_ = time;
}

void EntityPuppet::idle(Tick tick) {
    // A corpse still has to fall.
    if (!is_unused() && !is_lost()) {
        run({.time = tick.time}, true, tick);
    }
}

void EntityPuppet::obey(const Step& step, Tick tick) {
    run(step.command, step.ghostly, tick);
}

void EntityPuppet::run(const UserCommand& command, bool ghostly, Tick tick) {
    const Dialect& dialect = game().dialect();
    entity().set(proof_.next_thought, 0);
    state().set(dialect.player.command_time, tick.time - tick.milliseconds);
    write(command, dialect.command, state().part(proof_.command));
    game().during({.of_body = true, .ghostly = ghostly},
                  [&] { return game().call(GameCall::client_think, {number()}); });
}

} // namespace troupe::idtech3
