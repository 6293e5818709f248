#include "plugin/idtech3/bodies/puppet.hpp"

#include <utility>

namespace troupe::idtech3 {

bool Puppet::is_dead() const {
    return state().get(game_.dialect().player.health) <= 0;
}

Body* Puppet::body_among(Bodies& bodies) const {
    const auto found = body_ ? bodies.find(body_->index) : bodies.end();
    const bool same =
        found != bodies.end() && found->second.report.id.generation == body_->generation;
    return same ? &found->second : nullptr;
}

void Puppet::show(Body& body) {
    body_ = body.report.id;
    body.entity = number_;
}

void Puppet::hide() {
    const EntityLayout& layout = game_.dialect().entity;
    body_.reset();
    entity().set_flags(layout.server_flags, layout.hidden_flag, true);
    entity().set(layout.contents, 0);
    if (damage_switch_) {
        entity().set(*damage_switch_, 0);
    }
}

// All mods keep `takedamage` right after `health`.
void Puppet::find_damage_switch() {
    const int health = state().get(game_.dialect().player.health);
    damage_switch_ =
        entity().find(game_.dialect().entity.private_start + sizeof(int), game_.entity_size(),
                      [&](int value, std::size_t offset) {
                          return health > 1 && value == 1 &&
                                 entity().get(Field<int>{offset - sizeof(int)}) == health;
                      });
}

Vector Puppet::standing_room_near(Vector position) const {
    // It is set down this far, so that it does not appear in mid-jump.
    constexpr float short_drop = 24;
    for (const float lift : placing_lifts) {
        const Vector tried = position + Vector{0, 0, lift};
        const Trace drop = game_.engine().trace_body(tried, tried - Vector{0, 0, short_drop},
                                                     number_, game_.dialect().contents.map_solid);
        if (!drop.start_solid) {
            return drop.fraction < 1 ? drop.end : tried;
        }
    }
    return position;
}

void Puppet::place(Vector position, float yaw) {
    const Dialect& dialect = game_.dialect();
    const PlayerLayout& layout = dialect.player;
    const Vector origin = standing_room_near(position);
    state().set(layout.origin, origin);
    // Or it would look for a path from mid-air, as if it still stood where it was.
    if (game_.engine()
            .trace_body(origin, origin - Vector{0, 0, 1}, number_, dialect.contents.map_solid)
            .fraction == 1) {
        state().set(layout.ground_entity, dialect.no_entity);
    }
    state().set(layout.velocity, {});
    // The game takes a newcomer's grip away until this timer runs out, which 0 would never do.
    state().set(layout.movement_time, 1);
    // Tells clients not to draw it sliding there.
    state().set(layout.entity_flags, state().get(layout.entity_flags) ^ layout.teleport_flag);
    entity().set_flags(dialect.entity.server_flags, dialect.entity.hidden_flag, false);
    walker_.reset(yaw);
    falling_for_ = 0;
}

void Puppet::perform(Body& body, bool vulnerable, Tick tick) {
    const Dialect& dialect = game_.dialect();
    troupe_body& report = body.report;
    if (is_lost()) {
        report.status = TROUPE_BODY_LOST;
    } else if (is_dead()) {
        report_death(body);
    }
    if (body.is_gone()) {
        idle(tick);
        return;
    }
    const Posture posture = prepare(body.mime, tick);
    if (const auto placement = std::exchange(body.placement, std::nullopt)) {
        place(placement->position, placement->yaw);
    }
    Step step =
        walker_.step(body.directions, posture, static_cast<float>(tick.milliseconds) / 1000);
    step.command.time = tick.time;
    state().set(dialect.player.weapon, 0);
    entity().set(dialect.entity.contents, step.ghostly ? 0 : dialect.contents.body);
    if (damage_switch_) {
        entity().set(*damage_switch_, vulnerable ? 1 : 0);
    }
    obey(step, tick);
    if (is_lost()) {
        report.status = TROUPE_BODY_LOST;
        return;
    }
    const bool over = state().get(dialect.player.movement_type) == dialect.player.intermission_type;
    report.order = walker_.order();
    report.status = over ? std::uint32_t{TROUPE_BODY_BLOCKED} : step.status;
    report.position = to_plugin(state().get(dialect.player.origin));
    report.path_left = step.path_left;
    if (is_beyond_return(step, tick.milliseconds)) {
        report_death(body);
    }
}

bool Puppet::is_beyond_return(const Step& step, int milliseconds) {
    constexpr float falling_speed = 400;
    constexpr int longest_fall = 6000;
    const Dialect& dialect = game_.dialect();
    const bool falling = state().get(dialect.player.velocity).z < -falling_speed;
    const bool has_just_landed = falling_for_ > 0 && !falling;
    falling_for_ = falling ? falling_for_ + milliseconds : 0;
    if (has_just_landed || step.status == TROUPE_BODY_NO_PATH) {
        const Vector position = state().get(dialect.player.origin);
        return (game_.engine().contents_at(position) & dialect.contents.pit) != 0;
    }
    return falling_for_ > longest_fall;
}

void Puppet::report_death(Body& body) const {
    body.report.status = TROUPE_BODY_DEAD;
    game_.engine().print_line(std::string{"troupe: NPC "}.append(std::to_string(body.look.npc)) +
                              "'s body died");
}

} // namespace troupe::idtech3
