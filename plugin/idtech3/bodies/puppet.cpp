#include "plugin/idtech3/bodies/puppet.hpp"

namespace troupe::idtech3 {
namespace {

constexpr Game::Errand unseen{.of_body = true, .unseen = true};

} // namespace

Vector Puppet::position() const {
    return game_.player(slot_).get(game_.dialect().player.origin);
}

bool Puppet::is_dead() const {
    return game_.player(slot_).get(game_.dialect().player.health) <= 0;
}

bool Puppet::is_spectator() const {
    const PlayerLayout& layout = game_.dialect().player;
    return game_.player(slot_).get(layout.movement_type) == layout.spectator_type;
}

bool Puppet::is_beyond_return(const Step& step) const {
    constexpr int longest_fall = 6000;
    if (has_just_landed_ || step.status == TROUPE_BODY_NO_PATH) {
        return (game_.engine().contents_at(position()) & game_.dialect().contents.pit) != 0;
    }
    return falling_for_ > longest_fall;
}

// It connects as a person, so the stock bots' AI leaves it alone, but with the bots' flag: that
// spares it snapshots, keeps it out of votes, and has the game take its name and team as given.
std::optional<std::string> Puppet::join(const Look& look) {
    game_.set_body(slot_, true);
    look_ = look;
    game_.engine().drain_commands(slot_);
    game_.engine().set_userinfo(slot_, userinfo_for(game_.engine(), look, slot_));
    set_bot_flag(true);
    return game_.during(unseen, [&]() -> std::optional<std::string> {
        if (const std::intptr_t refusal = game_.call(GameCall::client_connect, {slot_, 1, 0})) {
            return reinterpret_cast<const char*>(refusal); // NOLINT(performance-no-int-to-ptr)
        }
        connected_ = true;
        // For a bot the game would search for ever on a map whose spawn points all forbid bots.
        set_bot_flag(false);
        game_.call(GameCall::client_begin, {slot_});
        set_bot_flag(true);
        find_damage_switch();
        // A spectator is not put into the world.
        const bool plays = game_.entity(slot_).get(game_.dialect().entity.linked) != 0;
        return plays ? std::nullopt : std::optional{"the game is full or its teams are locked"};
    });
}

// Each mod lays out its entities as it likes, but all keep `takedamage` right after `health`.
void Puppet::find_damage_switch() {
    const Record entity = game_.entity(slot_);
    const int health = game_.player(slot_).get(game_.dialect().player.health);
    for (std::size_t offset = game_.dialect().entity.private_start + sizeof(int);
         health > 1 && offset + sizeof(int) <= game_.entity_size(); offset += sizeof(int)) {
        if (entity.get(Field<int>{offset - sizeof(int)}) == health &&
            entity.get(Field<int>{offset}) == 1) {
            damage_switch_ = Field<int>{offset};
            return;
        }
    }
}

void Puppet::leave(bool untold) {
    if (dropped_) {
        return;
    }
    if (connected_) {
        prepare_to_leave();
        Game::Errand errand = unseen;
        errand.untold = untold;
        game_.during(errand, [&] { return game_.call(GameCall::client_disconnect, {slot_}); });
    }
    game_.engine().drain_commands(slot_);
    game_.engine().set_userinfo(slot_, "");
    game_.engine().call(game_.dialect().syscalls.free_client, slot_);
    game_.set_body(slot_, false);
}

void Puppet::note_dropped() {
    prepare_to_leave();
    game_.set_body(slot_, false);
    dropped_ = true;
}

// Without a command, the game would repeat the last one outside any errand, as a player's.
void Puppet::idle(int time) {
    if (!dropped_) {
        game_.engine().drain_commands(slot_);
        obey({.time = time}, true);
    }
}

void Puppet::obey(const UserCommand& command, bool ghostly) {
    // With the flag, the game would put the move off until its own frame, outside this errand.
    set_bot_flag(false);
    game_.during({.of_body = true, .ghostly = ghostly},
                 [&] { game_.engine().run_user_command(slot_, command); });
    set_bot_flag(!dropped_);
    // A tie for the lead would put off the end of the match, so each has a losing score of its own.
    game_.player(slot_).set(game_.dialect().player.score, slot_ - most_slots);
}

void Puppet::prepare_to_leave() const {
    // The game kills a leaver who is alive, and tells everyone.
    game_.player(slot_).set(game_.dialect().player.health, 0);
    const EntityLayout& layout = game_.dialect().entity;
    game_.entity(slot_).set_flags(layout.server_flags, layout.hidden_flag, false);
}

void Puppet::dress(const Look& look) {
    look_ = look;
    game_.engine().set_userinfo(slot_, userinfo_for(game_.engine(), look, slot_));
    game_.during(unseen, [&] { return game_.call(GameCall::userinfo_changed, {slot_}); });
}

Vector Puppet::standing_room_near(Vector position) const {
    // It is set down this far, so that it does not appear in mid-jump.
    constexpr float short_drop = 24;
    for (const float lift : placing_lifts) {
        const Vector tried = position + Vector{0, 0, lift};
        const Trace drop = game_.engine().trace_body(tried, tried - Vector{0, 0, short_drop}, slot_,
                                                     game_.dialect().contents.map_solid);
        if (!drop.start_solid) {
            return drop.fraction < 1 ? drop.end : tried;
        }
    }
    return position;
}

void Puppet::place(Vector position, float yaw) {
    const PlayerLayout& layout = game_.dialect().player;
    const Record state = game_.player(slot_);
    const Vector origin = standing_room_near(position);
    state.set(layout.origin, origin);
    // Or it would look for a path from mid-air, as if it still stood where it was.
    if (game_.engine()
            .trace_body(origin, origin - Vector{0, 0, 1}, slot_, game_.dialect().contents.map_solid)
            .fraction == 1) {
        state.set(layout.ground_entity, game_.dialect().no_entity);
    }
    state.set(layout.velocity, {});
    // The game takes a newcomer's grip away until this timer runs out, which 0 would never do.
    state.set(layout.movement_time, 1);
    // Tells clients not to draw it sliding there.
    state.set(layout.entity_flags, state.get(layout.entity_flags) ^ layout.teleport_flag);
    const EntityLayout& entity = game_.dialect().entity;
    game_.entity(slot_).set_flags(entity.server_flags, entity.hidden_flag, false);
    walker_.reset(yaw);
    falling_for_ = 0;
}

void Puppet::hide() {
    const EntityLayout& layout = game_.dialect().entity;
    game_.entity(slot_).set_flags(layout.server_flags, layout.hidden_flag, true);
    game_.entity(slot_).set(layout.contents, 0);
    if (damage_switch_) {
        game_.entity(slot_).set(*damage_switch_, 0);
    }
}

Step Puppet::act(const Directions& directions, Mime::Pose pose, bool vulnerable, int time,
                 int milliseconds) {
    const Dialect& dialect = game_.dialect();
    const Record state = game_.player(slot_);
    const Record entity = game_.entity(slot_);
    game_.engine().drain_commands(slot_);

    Step step = walker_.step(directions, pose.crouching, static_cast<float>(milliseconds) / 1000);
    step.command.time = time;
    step.command.buttons |= pose.button;
    if (pose.button != 0) {
        state.set(dialect.player.torso_timer, 0);
    }
    state.set(dialect.player.weapon, 0);
    entity.set(dialect.entity.contents, step.ghostly ? 0 : dialect.contents.body);
    if (damage_switch_) {
        entity.set(*damage_switch_, vulnerable ? 1 : 0);
    }
    obey(step.command, step.ghostly);

    follow_fall(milliseconds);
    if (state.get(dialect.player.movement_type) == dialect.player.intermission_type) {
        step.status = TROUPE_BODY_BLOCKED;
    }
    return step;
}

void Puppet::follow_fall(int milliseconds) {
    constexpr float falling_speed = 400;
    const bool falling =
        game_.player(slot_).get(game_.dialect().player.velocity).z < -falling_speed;
    has_just_landed_ = falling_for_ > 0 && !falling;
    falling_for_ = falling ? falling_for_ + milliseconds : 0;
}

void Puppet::set_bot_flag(bool set) const {
    const EntityLayout& layout = game_.dialect().entity;
    game_.entity(slot_).set_flags(layout.server_flags, layout.bot_flag, set);
}

} // namespace troupe::idtech3
