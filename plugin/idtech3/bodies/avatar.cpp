#include "plugin/idtech3/bodies/avatar.hpp"

#include "plugin/idtech3/game/game_script.hpp"
#include "plugin/idtech3/motion/figure.hpp"

#include <utility>

namespace troupe::idtech3 {

Avatar::Avatar(Game& game, Terrain& terrain, int number, const Abilities& abilities)
    : game_{game}, number_{number}, terrain_{terrain}, legs_{game, terrain, number},
      mirror_{game, number}, abilities_{abilities} {
    if (game.script_buffer() != nullptr) {
        animator_.emplace(game, number);
    }
}

bool Avatar::is_dead() const {
    return slain_ || state().get(game_.spec().player.health) <= 0;
}

Body* Avatar::body_among(Bodies& bodies) const {
    return body_ ? find_body(bodies, *body_) : nullptr;
}

void Avatar::show(Body& body) {
    body_ = body.report.id;
    body.entity = number_;
}

void Avatar::hide() {
    const EntityLayout& layout = game_.spec().entity;
    body_.reset();
    mirror_.release();
    entity().set_flags(layout.server_flags, layout.hidden_flag, true);
    entity().set(layout.contents, 0);
    allow_damage(false);
    if (animator_) {
        animator_->reset();
    }
}

void Avatar::make_neutral() {
    if (game_.script_buffer() != nullptr) {
        game_script::set(game_, number_, "SET_NOTARGET", "true");
    }
    if (abilities_.can_be_undying) {
        game_script::set(game_, number_, "SET_UNDYING", "true");
        undying_ = state().get(game_.spec().player.health) > 1;
    }
}

void Avatar::allow_damage(bool allowed) const {
    if (abilities_.damage_switch) {
        entity().set(*abilities_.damage_switch, allowed ? 1 : 0);
    }
}

// Sabers, blows and the Force act on a body's state, and only its own move would carry that out.
void Avatar::shake_off_blows() const {
    if (const auto& npcs = game_.spec().npcs) {
        state().set(game_.spec().player.velocity, velocity_);
        state().set(npcs->player.forced_pose, 0);
        state().set(npcs->player.forced_movement, 0);
    }
}

std::pair<Posture, int> Avatar::follow_emotes(EmoteState& emotes, Tick tick) {
    if (animator_) {
        animator_->follow(emotes, tick.milliseconds);
        return {animator_->is_rising() ? Posture::rising : Posture::upright, 0};
    }
    const EmoteState::Pose pose = emotes.step(tick.milliseconds);
    if (pose.button != 0) {
        state().set(game_.spec().player.torso_timer, 0);
    }
    return {pose.crouching ? Posture::crouching : Posture::upright, pose.button};
}

void Avatar::follow_talk(Body& body, Tick tick) {
    const bool talking = body.talking_for > 0;
    body.talking_for = std::max<std::int64_t>(body.talking_for - tick.milliseconds, 0);
    if (number_ < game_.spec().slots) {
        has_balloon_ = talking;
    } else if (animator_) {
        animator_->follow_talk(talking, tick.milliseconds);
    }
}

void Avatar::show_emote() const {
    if (is_unused() || is_lost()) {
        return;
    }
    if (animator_) {
        animator_->show(walking_);
    }
    // The talk button would show it too, but takes a player's other keys away.
    if (has_balloon_) {
        entity().set_flags(game_.spec().entity.flags, game_.spec().entity.talk_flag, true);
    }
}

void Avatar::place(Vector position, double yaw) {
    const GameSpec& spec = game_.spec();
    const PlayerLayout& layout = spec.player;
    const Vector origin = legs_.clear_of_players(terrain_.standing_room_near(position));
    state().set(layout.origin, origin);
    // Or it would look for a path from mid-air, as if it still stood where it was.
    if (game_.engine().trace_body(origin, origin - Vector{0, 0, 1}, number_).fraction == 1) {
        state().set(layout.ground_entity, spec.no_entity);
    }
    state().set(layout.velocity, {});
    // The game takes a newcomer's grip away until this timer runs out, which 0 would never do.
    state().set(layout.movement_time, 1);
    figure::mark_teleport(game_, number_);
    entity().set_flags(spec.entity.server_flags, spec.entity.hidden_flag, false);
    legs_.reset(yaw);
    falling_for_ = 0;
}

void Avatar::carry_out(Body& body, bool vulnerable, Tick tick) {
    const GameSpec& spec = game_.spec();
    troupe_body& report = body.report;
    if (is_lost()) {
        report.status = TROUPE_BODY_LOST;
    } else {
        slain_ = slain_ || (vulnerable && undying_ && state().get(spec.player.health) == 1);
        if (is_dead()) {
            report_death(body);
        }
    }
    if (body.is_gone()) {
        has_balloon_ = false;
        idle(tick);
        return;
    }
    shake_off_blows();
    const auto [posture, button] = follow_emotes(body.emotes, tick);
    follow_talk(body, tick);
    if (const auto placement = std::exchange(body.placement, std::nullopt)) {
        place(placement->position, placement->yaw);
    }
    Step step = body.possessor ? mirror_.step(*body.possessor, posture)
                               : legs_.step(body.directions, posture, tick.milliseconds / 1000.0);
    step.command.time = tick.time;
    step.command.buttons |= button;
    walking_ = step.command.forward != 0 || step.command.right != 0;
    state().set(spec.player.weapon, 0);
    entity().set(spec.entity.contents, step.ghostly ? 0 : spec.contents.body);

    // While it reaches, the game may take it for a player, and must not kill it as one.
    allow_damage(!hands_.take_aim(step.reach) && vulnerable);
    hands_.work(step.command, [&] { obey(step, tick); });
    if (is_lost()) {
        report.status = TROUPE_BODY_LOST;
        return;
    }
    if (body.possessor) {
        mirror_.catch_up(*body.possessor);
        legs_.reset(state().get(spec.player.view_angles).y);
    } else {
        mirror_.release();
    }
    // jaPRO switches it on with each move.
    allow_damage(vulnerable);
    velocity_ = state().get(spec.player.velocity);
    const bool over = state().get(spec.player.movement_type) == spec.player.intermission_type;
    report.order = legs_.order();
    report.status = over ? std::uint32_t{TROUPE_BODY_BLOCKED} : step.status;
    report.position = to_plugin(state().get(spec.player.origin));
    report.path_left = step.path_left;
    if (is_beyond_return(step, tick.milliseconds)) {
        report_death(body);
    }
}

bool Avatar::is_beyond_return(const Step& step, int milliseconds) {
    constexpr double falling_speed = 400;
    constexpr int longest_fall = 6000;
    const GameSpec& spec = game_.spec();
    const bool falling = state().get(spec.player.velocity).z < -falling_speed;
    const bool has_just_landed = falling_for_ > 0 && !falling;
    falling_for_ = falling ? falling_for_ + milliseconds : 0;
    if (has_just_landed || step.status == TROUPE_BODY_NO_PATH) {
        return game_.engine().is_in_pit(state().get(spec.player.origin));
    }
    return falling_for_ > longest_fall;
}

void Avatar::report_death(Body& body) const {
    body.report.status = TROUPE_BODY_DEAD;
    game_.engine().log(std::string{"NPC "}.append(std::to_string(body.look.npc)) + "'s body died");
}

} // namespace troupe::idtech3
