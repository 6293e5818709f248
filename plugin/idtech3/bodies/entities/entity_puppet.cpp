#include "plugin/idtech3/bodies/entities/entity_puppet.hpp"

#include "plugin/idtech3/bodies/entities/script.hpp"

namespace troupe::idtech3 {

EntityPuppet::EntityPuppet(Game& game, Terrain& terrain, const Spawner& spawner,
                           NpcEntities entities, std::string type)
    : Puppet{game, terrain, entities.body}, spawner_{spawner}, entities_{entities},
      type_{std::move(type)}, animator_{game, entities.body} {
    game.set_body(number(), true);
    hide();
}

EntityPuppet::~EntityPuppet() {
    game().set_body(number(), false);
}

bool EntityPuppet::take_over(int time) {
    constexpr std::size_t search_length = 256;
    constexpr int usual_gravity = 800;
    const Dialect& dialect = game().dialect();
    const NpcDialect& npcs = *dialect.npcs;
    // The game has run one command for it, and keeps that soon after the player state.
    const int command_time = state().get(npcs.player.command_time);
    const auto command =
        state().find(npcs.player.size, npcs.player.size + search_length,
                     [&](int value, std::size_t /*offset*/) { return value == command_time; });
    if (command_time == 0 || !command) {
        return false;
    }
    command_offset_ = command->offset;
    find_damage_switch();
    // The game derives an NPC's speed from its AI. With these, keys only choose its animation.
    script::set(game(), number(), "SET_WALKSPEED", "1");
    script::set(game(), number(), "SET_RUNSPEED", "2");
    script::set(game(), number(), "SET_NOTARGET", "true");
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
    entity().set(entities_.next_thought, 0);
    // Or it would stop doors and lifts.
    game().engine().call(game().dialect().npcs->syscalls.unlink_entity, entity().address());
    animator_.reset();
    unused_since_ = time;
}

void EntityPuppet::idle(Tick tick) {
    // A corpse still has to fall.
    if (!is_unused() && !is_lost()) {
        run({.time = tick.time}, true, tick);
    }
}

// Sabers, blows and the Force act on a body's state, and only its own move would carry that out.
Posture EntityPuppet::prepare(Mime& mime, Tick tick) {
    const NpcDialect::Player& layout = game().dialect().npcs->player;
    state().set(game().dialect().player.velocity, velocity_);
    state().set(layout.forced_pose, 0);
    state().set(layout.forced_movement, 0);
    animator_.follow(mime, tick.milliseconds);
    return animator_.is_rising() ? Posture::rising : Posture::upright;
}

void EntityPuppet::obey(const Step& step, Tick tick) {
    run(step.command, step.ghostly, tick);
    if (!is_lost()) {
        velocity_ = state().get(game().dialect().player.velocity);
        animator_.show(step.command.forward != 0 || step.command.right != 0);
    }
}

void EntityPuppet::run(const UserCommand& command, bool ghostly, Tick tick) {
    const Dialect& dialect = game().dialect();
    entity().set(entities_.next_thought, 0);
    state().set(dialect.npcs->player.command_time, tick.time - tick.milliseconds);
    write(command, dialect.command,
          Record{static_cast<char*>(state().address()) + command_offset_});
    game().during({.of_body = true, .ghostly = ghostly},
                  [&] { return game().call(GameCall::client_think, {number()}); });
}

} // namespace troupe::idtech3
