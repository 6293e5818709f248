#include "plugin/idtech3/motion/legs.hpp"

#include <algorithm>

namespace troupe::idtech3 {
namespace {

using navigation::unit;

constexpr std::int8_t full_key = 127;
/// The game splits longer frames.
constexpr double longest_slice = 0.066;

/// A slope turns a move towards its foot, so the body aims that much above its way.
Vector aim_for(const Stride& stride) {
    const Vector velocity = level(stride.velocity);
    const Vector slope = level(stride.floor) * (1 / stride.floor.z);
    return unit(velocity + slope * dot(velocity, slope));
}

} // namespace

Step Legs::step(const navigation::Directions& directions, Posture posture, double seconds) {
    seconds = std::max(seconds, 0.001);
    const Stance stance = sense(directions.goal.has_value());
    const navigation::Decision decision = walker_.decide(directions, stance, posture, seconds);
    const int ground = game_.player(number_).get(game_.spec().player.ground_entity);
    yaw_ = decision.yaw;
    return {.command = take(decision.stride, stance, seconds),
            .ghostly = decision.ghostly || game_.is_figure(ground),
            .reach = decision.reach,
            .status = static_cast<std::uint32_t>(decision.status),
            .path_left = decision.path_left};
}

Stance Legs::sense(bool may_swim) {
    const GameSpec& spec = game_.spec();
    const PlayerLayout& layout = spec.player;
    const Record state = game_.player(number_);
    const bool flag = (state.get(layout.entity_flags) & layout.teleport_flag) != 0;
    const bool teleported = teleport_flag_.value_or(flag) != flag;
    teleport_flag_ = flag;
    // A teleporter leaves the body's ground as it was.
    const int ground = teleported ? spec.no_entity : state.get(layout.ground_entity);
    const Vector position = state.get(layout.origin);
    const bool grounded = ground != spec.no_entity;
    return {.position = position,
            .velocity = state.get(layout.velocity),
            .gravity = std::max<double>(1, state.get(spec.physics.gravity)),
            .machine = model_of(game_, ground),
            .grounded = grounded,
            .swimming = may_swim && terrain_.world().bears_swimmer(position, grounded),
            .launched = state.get(spec.physics.jump_pad) != 0,
            .teleported = teleported};
}

void Legs::reset(double yaw) {
    walker_.reset(yaw);
    teleport_flag_.reset();
}

double Legs::top_speed() const {
    return std::max(1, game_.player(number_).get(game_.spec().player.top_speed));
}

// The keys make up for friction at middling speeds. At others the body starts the frame faster.
Vector Legs::ground_wish(const Stride& stride, double seconds) const {
    const Physics& physics = game_.spec().physics;
    const double speed = length(level(stride.velocity));
    const double wished =
        std::min(speed, stride.crouch ? navigation::crouching_speed : top_speed());
    double start = speed;
    if (!stride.jump) {
        const double slice = std::min(seconds, longest_slice);
        const double shortfall =
            physics.friction * physics.stop_speed - physics.ground_acceleration * wished;
        start = speed > wished ? speed / (1 - physics.friction * slice)
                               : speed + std::max(0.0, shortfall) * slice;
    }
    const Vector aim = aim_for(stride);
    const Record state = game_.player(number_);
    state.set(game_.spec().player.velocity, aim * start);
    state.set_flags(game_.spec().player.movement_flags, physics.sliding_flag, false);
    return stride.jump ? Vector{} : aim * wished;
}

// In the air, keys add speed only up to the wished one, measured along the wish.
Vector Legs::air_wish(Vector change, Vector velocity, double seconds) const {
    constexpr double near_enough = 4;
    const double size = length(change);
    if (size < near_enough) {
        return {};
    }
    const double needed = std::max(size / (game_.spec().physics.air_acceleration * seconds),
                                   dot(velocity, unit(change)) + size);
    return unit(change) * std::min(needed, top_speed());
}

// The game takes the speed from the key that is pressed hardest, and the direction from all.
void Legs::press_keys(UserCommand& command, Vector wish, double full_speed) const {
    const Vector keys{dot(wish, heading(yaw_)), dot(wish, heading(yaw_ - 90)), wish.z};
    const double hardest = std::max({std::abs(keys.x), std::abs(keys.y), std::abs(keys.z)});
    if (hardest < 0.01) {
        return;
    }
    const double pressure = std::clamp(length(wish) / full_speed * full_key, 1.0, 127.0);
    const auto key = [&](double share) {
        return static_cast<std::int8_t>(std::lround(share / hardest * pressure));
    };
    command.forward = key(keys.x);
    command.right = key(keys.y);
    command.up = key(keys.z);
    if (pressure <= game_.spec().physics.fastest_walk_key) {
        command.buttons |= game_.spec().command.walk_button;
    }
}

// Keys do not move an NPC entity. It starts each frame as much too fast as friction will take.
void Legs::carry(UserCommand& command, const Stride& stride, const Stance& stance,
                 double seconds) const {
    // Up to half of this, the keys show a walk.
    constexpr double full_speed = 420;
    const Physics& physics = game_.spec().physics;
    const double speed = length(level(stride.velocity));
    Vector velocity = stride.velocity;
    if (stance.in_flight()) {
        const Vector change = level(stride.velocity - stance.velocity);
        velocity = stance.velocity +
                   unit(change) * std::min(length(change), physics.air_acceleration *
                                                               navigation::running_speed * seconds);
    } else if (stride.jump) {
        velocity.z = navigation::jump_speed;
    } else if (!stance.swimming) {
        const double loss = physics.friction * std::min(seconds, longest_slice);
        velocity =
            aim_for(stride) * std::max(speed / (1 - loss), speed + physics.stop_speed * loss);
    }
    const Record state = game_.player(number_);
    state.set(game_.spec().player.velocity, velocity);
    state.set_flags(game_.spec().player.movement_flags, physics.sliding_flag, false);
    press_keys(command, level(stride.velocity), full_speed);
}

UserCommand Legs::take(Stride stride, const Stance& stance, double seconds) {
    // The key has to be let go between jumps.
    if (stride.jump && jump_held_) {
        stride = {};
    }
    jump_held_ = stride.jump;
    UserCommand command;
    const auto delta = game_.player(number_).get(game_.spec().player.delta_angles);
    const auto yaw = static_cast<int>(std::lround(yaw_ * 65536 / 360));
    command.angles = {-delta[0], yaw - delta[1], -delta[2]};
    if (stride.jump && !game_.spec().physics.key_jumps_high_enough) {
        stride = {.velocity = level(stride.velocity) + navigation::up * navigation::jump_speed,
                  .thrown = true};
    }
    if (stride.thrown || (stance.swimming && stride.velocity != Vector{})) {
        game_.player(number_).set(game_.spec().player.velocity, stride.velocity);
    }
    if (stride.thrown) {
        // A pad may throw the body along a ramp, whose friction would rob it of a frame's third.
        game_.player(number_).set_flags(game_.spec().player.movement_flags,
                                        game_.spec().physics.sliding_flag, stance.launched);
        // Too lightly to steer, but the game then shows legs that go on down a stair.
        press_keys(command, unit(level(stride.velocity)) * (stance.grounded ? 0 : 1), top_speed());
        return command;
    }
    if (number_ >= game_.spec().slots) {
        carry(command, stride, stance, seconds);
        return command;
    }
    if (stance.swimming) {
        press_keys(command, stride.velocity, top_speed());
        return command;
    }
    press_keys(command,
               stance.in_flight()
                   ? air_wish(level(stride.velocity - stance.velocity), stance.velocity, seconds)
                   : ground_wish(stride, seconds),
               top_speed());
    if (stride.jump) {
        command.up = full_key;
    } else if (stride.crouch) {
        command.up = -1; // A harder press would take speed from the other keys.
    }
    return command;
}

} // namespace troupe::idtech3
