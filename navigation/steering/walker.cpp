#include "plugin/idtech3/motion/walker.hpp"

#include <algorithm>
#include <utility>

namespace troupe::idtech3 {
namespace {

/// Between the origins of two bodies that are about to touch.
constexpr double arms_length = 48;
constexpr double last_steps = 24;
constexpr double squeeze = 0.4; ///< Seconds.

} // namespace

void Walker::reset(double yaw) {
    legs_.set_yaw(yaw);
    walk_.reset();
}

// A follower is sent after a leader who may be in mid-jump, and gets a better goal a moment later.
bool Walker::puts_off(const Directions& directions, double seconds) {
    constexpr double moment = 0.4;
    put_off_for_ -= seconds;
    if (std::exchange(last_seen_order_, directions.order) != directions.order) {
        put_off_for_ =
            directions.manner.is_direct() || terrain_.footing_near(*directions.goal) ? 0 : moment;
    }
    return put_off_for_ > 0;
}

void Walker::take_order(const Directions& directions, const Stance& stance) {
    if (directions.goal && walk_ && (directions.order == order_ || walk_->is_committed(stance))) {
        return;
    }
    order_ = directions.order;
    if (!directions.goal) {
        walk_.reset();
    } else if (walk_ && !directions.manner.is_direct() &&
               walk_->left(stance.position) > last_steps) {
        walk_->redirect(*directions.goal, directions.manner);
    } else {
        walk_.emplace(terrain_, *directions.goal, directions.manner);
    }
}

Step Walker::step(const Directions& directions, Posture posture, double seconds) {
    const bool crouching = posture == Posture::crouching;
    seconds = std::max(seconds, 0.001);
    Stance stance = legs_.sense();
    // A swimmer at the surface bobs with all but its legs in the air.
    stance.swimming =
        directions.goal &&
        terrain_.is_under_water(stance.position - Vector{0, 0, stance.grounded ? 0.0 : 20.0});
    crowd_.look_around(stance.position);
    if (!directions.goal || !puts_off(directions, seconds)) {
        take_order(directions, stance);
    }
    if (walk_ && posture != Posture::rising) {
        return go_on(*walk_, directions, stance, crouching, seconds);
    }
    legs_.turn_towards(directions.facing.value_or(legs_.yaw()), seconds);
    const Stride stand{.velocity = stance.in_flight() ? stance.velocity : Vector{},
                       .crouch = crouching};
    return {.command = legs_.take(stand, stance, seconds),
            .ghostly = crowd_.overlaps_anyone() || game_.is_figure(stance.ground_entity),
            .status = walk_ ? TROUPE_BODY_BLOCKED : TROUPE_BODY_STANDING,
            .path_left = walk_ ? walk_->left(stance.position) : 0};
}

Step Walker::go_on(Walk& walk, const Directions& directions, const Stance& stance, bool crouching,
                   double seconds) {
    // A player has gone that way at that speed, round corners and crouching too.
    const bool keeps_pace = directions.manner.straight;
    const double speed = crouching && !keeps_pace
                             ? std::min(directions.speed, terrain_.physics().crouching_speed)
                             : directions.speed;
    Stride stride = walk.steer(stance, speed, passage_.hindered, seconds);
    stride.crouch = stride.crouch || crouching;
    // Parts that were acted together keep their lines, however close these pass.
    if (keeps_pace && stride.yields && crowd_.has_extra_near(stance.position, 2 * arms_length)) {
        squeezing_for_ = squeeze;
    }
    give_way(walk, stride, stance, seconds);

    Step step{.command = {}, .path_left = walk.left(stance.position)};
    turn(stride, stance,
         step.path_left < last_steps || walk.has_arrived() ? directions.facing : std::nullopt,
         keeps_pace, seconds);
    step.ghostly =
        squeezing_for_ > 0 || crowd_.overlaps_anyone() || game_.is_figure(stance.ground_entity);
    // The game would not stop a ghost, and would have a solid body tread on the spot.
    const bool halted = !stance.in_flight() && crowd_.meets_player(stride.velocity * seconds);
    if (halted) {
        stride = {.velocity = {}, .crouch = stride.crouch};
        passage_.hindered = true;
    }
    step.command = legs_.take(stride, stance, seconds);

    if (walk.has_no_path()) {
        step.status = TROUPE_BODY_NO_PATH;
    } else if (halted || walk.awaits_path() || (passage_.by_player && walk.stuck_for() > 0)) {
        step.status = TROUPE_BODY_BLOCKED;
    } else if (!walk.has_arrived()) {
        step.status = TROUPE_BODY_MOVING;
    }
    return step;
}

void Walker::give_way(Walk& walk, Stride& stride, const Stance& stance, double seconds) {
    constexpr double longest_jam = 0.7;
    squeezing_for_ -= seconds;
    const double left = walk.left(stance.position);
    passage_ = stride.yields ? crowd_.find_passage(stride.velocity, left, squeezing_for_ > 0)
                             : Crowd::Passage{stride.velocity};
    if (passage_.velocity != stride.velocity) {
        walk.pass_by(stance.position, arms_length);
    }
    stride.velocity = passage_.velocity;
    const bool goal_taken = passage_.hindered && left < arms_length;
    const bool cannot_yield = !stride.yields && length(stride.velocity) > 0;
    const bool jammed = walk.stuck_for() > longest_jam && !walk.has_arrived();
    // A body begins to give way long before it touches anyone, and can be jammed from there.
    const double reach = arms_length + (jammed ? 64.0 : 16.0);
    if ((goal_taken || cannot_yield || jammed) && crowd_.has_extra_near(stance.position, reach)) {
        squeezing_for_ = squeeze;
    }
}

void Walker::turn(Stride& stride, const Stance& stance, std::optional<double> facing,
                  bool keeps_pace, double seconds) {
    const Vector way = level(stance.in_flight() ? stance.velocity : stride.velocity);
    const bool has_way = length(way) > (stance.in_flight() ? 60.0 : 1.0);
    legs_.turn_towards(facing.value_or(has_way ? yaw_of(way) : legs_.yaw()), seconds);
    if (stride.yields && !facing && !keeps_pace) {
        // It turns before it sets off, and does not walk backwards.
        const double alignment = dot(unit(way), heading(legs_.yaw()));
        stride.velocity = stride.velocity * std::clamp(0.4 + alignment, 0.1, 1.0);
    }
}

} // namespace troupe::idtech3
