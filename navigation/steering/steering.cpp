#include "plugin/idtech3/motion/steering.hpp"

#include "plugin/idtech3/motion/directions.hpp"
#include "plugin/idtech3/motion/stunts.hpp"

#include <algorithm>
#include <utility>

namespace troupe::idtech3 {
namespace {

constexpr double longest_look = 400;
constexpr double same_floor = 40;

} // namespace

Steering::Steering(const Terrain& terrain, Path path, bool passing)
    : terrain_{terrain}, path_{std::move(path)}, left_after_(path_.size()),
      look_range_{longest_look}, passing_{passing} {
    for (std::size_t index = path_.size() - 1; index > 0; --index) {
        left_after_[index - 1] =
            left_after_[index] + stretch_length(path_[index - 1].position, path_[index]);
    }
}

double Steering::left(Vector position) const {
    const double here = stretch_length(position, next()) + left_after_[next_];
    // The arc of a jump may lead away from its end.
    return is_plain(next().move) ? here : std::min(here, left_after_[next_ - 1]);
}

void Steering::head_for(std::size_t index) {
    next_ = index;
    flown_for_ = 0;
}

bool Steering::must_hit_next() const {
    return is_last() || !is_plain(path_[next_ + 1].move);
}

void Steering::pass_by() {
    if (is_plain(next().move) && !must_hit_next()) {
        head_for(next_ + 1);
    }
}

// Pads and teleporters take a body at their rim, some points before the path says so.
void Steering::note_carriage(const Stance& stance) {
    constexpr double widest = 256;
    const Move carriage = stance.teleported ? Move::teleport : Move::jump_pad;
    std::optional<std::size_t> found;
    double nearest = widest;
    for (std::size_t index = next_; index < path_.size(); ++index) {
        const Vector expected = path_[stance.teleported ? index : index - 1].position;
        const double distance = length(expected - stance.position);
        if (path_[index].move == carriage && distance < nearest) {
            nearest = distance;
            found = index;
        }
    }
    if (found) {
        head_for(stance.teleported ? *found + 1 : *found);
    } else if (stance.teleported || is_plain(next().move)) {
        lost_ = true;
    }
}

void Steering::note_landing(const Stance& stance, double seconds) {
    if (stance.in_flight()) {
        flown_for_ += seconds;
        return;
    }
    const double flown_for = std::exchange(flown_for_, 0);
    const Move move = next().move;
    const Vector miss = next().position - stance.position;
    constexpr double stumble = 0.3;
    if (move == Move::jump || move == Move::drop || move == Move::jump_pad) {
        const bool there = length(level(miss)) < 48 && std::abs(miss.z) < 18;
        if (flown_for > 0 && there) {
            head_for(next_ + 1);
        } else if (flown_for > stumble || (stance.swimming && move != Move::jump_pad)) {
            lost_ = true;
        }
    } else if (is_plain(move)) {
        const bool fell =
            miss.z > 18 && (flown_for > stumble || (stance.swimming && flown_for > 0));
        const bool wrong_floor =
            !stance.swimming && length(level(miss)) < 8 && std::abs(miss.z) > same_floor;
        lost_ = lost_ || (fell && move == Move::walk) || wrong_floor;
    }
}

// Map makers show bots a home-made lift by hiding a jump pad under it.
void Steering::note_lift(const Stance& stance) {
    if (next().move == Move::jump_pad && !stance.in_flight()) {
        if (const int model = terrain_.machinery().model_of(stance.ground_entity); model != 0) {
            path_[next_].move = Move::ride;
            path_[next_].model = model;
        }
    }
}

bool Steering::has_reached_next(const Stance& stance, double stride_length) const {
    const Vector gap = next().position - stance.position;
    const double across = length(level(gap));
    switch (next().move) {
    case Move::walk:
    case Move::crouch:
    case Move::swim:
        break;
    case Move::climb_out:
        return stance.grounded && !stance.swimming && gap.z < 18;
    case Move::ride:
        return stance.grounded && across < 12 && std::abs(gap.z) < same_floor;
    default:
        return false;
    }
    if (stance.swimming) {
        return across < (is_last() ? 8.0 : 16.0) &&
               std::abs(gap.z) < (must_hit_next() ? same_floor : 20);
    }
    if (std::abs(gap.z) > same_floor) {
        return false;
    }
    if (must_hit_next()) {
        return stance.grounded && across < (is_last() ? 0.5 : 6);
    }
    return across < std::max(2.0, stride_length * 0.75);
}

// Each look costs traces, so there is one every few steps, and a nearer one after a failure.
void Steering::cut_corner(Vector position, double stride_length) {
    constexpr double between_looks = 32;
    constexpr double shortest_look = 50;
    until_look_ -= stride_length;
    if (until_look_ > 0) {
        return;
    }
    std::size_t target = next_;
    while (target + 1 < path_.size() && path_[target + 1].move == Move::walk &&
           (target < next_ + 2 || left_after_[next_] - left_after_[target + 1] < look_range_)) {
        ++target;
    }
    if (target == next_ || length(next().position - position) > longest_look / 2) {
        return;
    }
    until_look_ = between_looks;
    if (terrain_.is_in_walkable_view(position, path_[target].position)) {
        head_for(target);
        look_range_ = longest_look;
    } else {
        look_range_ = look_range_ > shortest_look ? look_range_ / 3 : longest_look;
        until_look_ /= 2;
    }
}

Stride Steering::walk(const Stance& stance, double speed, double seconds) const {
    const Vector gap = next().position - stance.position;
    if (stance.swimming) {
        return {.velocity = unit(gap) * std::min(speed, 40 + 4 * left(stance.position))};
    }
    if (stance.launched || flown_for_ > 0.3) {
        return gap.z < 0 ? stunts::fly(stance, next().position) : Stride{stance.velocity};
    }
    const double across = length(level(gap));
    if (is_last()) {
        speed = speed_at_end(speed, across, passing_, seconds);
    } else if (must_hit_next()) {
        speed = std::min(speed, std::max(0.0, across - 3) / seconds);
    }
    return {.velocity = unit(level(gap)) * speed,
            .crouch = next().move == Move::crouch,
            .yields = stance.grounded};
}

// Paths run along the very brink, where a body hangs on by its heels.
void Steering::keep_footing(Stride& stride, Vector position, double seconds) {
    const double speed = length(stride.velocity);
    const bool nearly_there = length(next().position - position) < 16 + speed * seconds;
    for (const double turn : {0.0, 20.0, -20.0, 45.0, -45.0}) {
        const Vector velocity = heading(yaw_of(stride.velocity) + turn) * speed;
        if (const auto floor = terrain_.floor_at(position + velocity * seconds)) {
            stride.velocity = velocity;
            stride.floor = *floor;
            return;
        }
        if (nearly_there) {
            break;
        }
    }
    const Vector ahead = position + stride.velocity * seconds;
    const bool leads_down = next().position.z < position.z - 8;
    const bool falls = terrain_.is_over_drop(ahead);
    if (nearly_there && !is_last() && (falls || !must_hit_next())) {
        stride.velocity = must_hit_next() ? Vector{} : stride.velocity;
        head_for(next_ + 1);
    } else if (falls && !leads_down && terrain_.is_over_drop(ahead + unit(stride.velocity) * 24)) {
        stride.velocity = {};
    }
}

Stride Steering::do_stunt(const Stance& stance, double speed) const {
    const Vector start = path_[next_ - 1].position;
    const Vector end = next().position;
    switch (next().move) {
    case Move::climb_out:
        // In water too shallow to swim in, the game lifts nobody out.
        return stance.grounded && !stance.swimming ? stunts::leap(stance, end, terrain_.physics())
                                                   : stunts::climb_out(stance, start, end);
    case Move::ride:
        return stunts::ride(stance, start, next(), speed, terrain_);
    case Move::jump:
    case Move::drop:
    case Move::jump_pad:
        if (stance.in_flight()) {
            return stunts::fly(stance, end + unit(level(end - start)) * 10);
        }
        break;
    default:
        break;
    }
    if (next().move == Move::jump) {
        return stunts::leap(stance, end, terrain_.physics());
    }
    if (next().move == Move::drop) {
        return stunts::step_off(stance, start, end, speed);
    }
    // The trigger of a pad or a teleporter has not been touched yet, so it is further on.
    const Vector onward = unit(level(start - path_[next_ - 2].position));
    return {.velocity = unit(start + onward * 24 - stance.position) * speed};
}

Stride Steering::steer(const Stance& stance, double speed, double seconds) {
    if (stance.teleported || stance.launched) {
        note_carriage(stance);
    }
    note_landing(stance, seconds);
    if (next().move == Move::crouch) {
        speed = std::min(speed, terrain_.physics().crouching_speed);
    }
    while (!arrived_ && has_reached_next(stance, speed * seconds)) {
        arrived_ = is_last();
        head_for(arrived_ ? next_ : next_ + 1);
    }
    if (arrived_ || lost_) {
        return {};
    }
    if (next().move == Move::walk && stance.grounded) {
        cut_corner(stance.position, speed * seconds);
    }
    note_lift(stance);
    if (!is_plain(next().move)) {
        return do_stunt(stance, speed);
    }
    Stride stride = walk(stance, speed, seconds);
    if (stride.yields && left(stance.position) > 16) {
        keep_footing(stride, stance.position, seconds);
    }
    return stride;
}

} // namespace troupe::idtech3
