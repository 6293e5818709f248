#include "navigation/steering/walker.hpp"

#include <algorithm>
#include <utility>

namespace troupe::navigation {

namespace {

using Status = Decision::Status;

/// Between the origins of two bodies that are about to touch.
constexpr double arms_length = 48;
constexpr double last_steps = 24;
constexpr double squeeze = 0.4; ///< Seconds.

} // namespace

void Walker::reset(double yaw) {
    yaw_ = std::remainder(yaw, 360.0);
    turn_rate_ = 0;
    walk_.reset();
    courtesy_.forget();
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

Decision Walker::decide(const Directions& directions, const Stance& stance, Posture posture,
                        double seconds) {
    const bool crouching = posture == Posture::crouching;
    if (stance.teleported) {
        yaw_ = yaw_of(stance.velocity);
    }
    crowd_.look_around(stance.position);
    if (!directions.goal || !puts_off(directions, seconds)) {
        take_order(directions, stance);
    }
    const bool has_way = walk_ && !walk_->has_arrived();
    const bool keeps_course =
        posture == Posture::rising || (has_way && directions.manner.is_direct());
    const auto aside =
        keeps_course ? std::nullopt : courtesy_.steer(stance, crowd_, has_way, seconds);
    terrain_.people().announce(number_, {});
    Decision decision;
    if (walk_ && !aside && posture != Posture::rising) {
        decision = go_on(*walk_, directions, stance, crouching, seconds);
    } else {
        turn_towards(directions.facing.value_or(yaw_), seconds);
        decision = {.stride =
                        aside.value_or(Stride{stance.in_flight() ? stance.velocity : Vector{}}),
                    .ghostly = aside && crowd_.has_extra_near(stance.position, arms_length),
                    .status = walk_ || aside ? Status::blocked : Status::standing,
                    .path_left = walk_ ? walk_->left(stance.position) : 0};
    }
    decision.stride.crouch = decision.stride.crouch || crouching;
    decision.ghostly = decision.ghostly || crowd_.overlaps_anyone();
    decision.yaw = yaw_;
    return decision;
}

Decision Walker::go_on(Walk& walk, const Directions& directions, const Stance& stance,
                       bool crouching, double seconds) {
    // A player has gone that way at that speed, round corners and crouching too.
    const bool keeps_pace = directions.manner.straight;
    const double speed =
        crouching && !keeps_pace ? std::min(directions.speed, crouching_speed) : directions.speed;
    Stride stride = walk.steer(stance, speed, hindered_, seconds);
    const bool stands_waiting = walk.is_waiting() && stride.velocity == Vector{};
    terrain_.people().announce(number_, stands_waiting ? heading(yaw_) : level(stride.velocity));
    // Parts that were acted together keep their lines, however close these pass.
    if (keeps_pace && stride.yields && crowd_.has_extra_near(stance.position, 2 * arms_length)) {
        squeezing_for_ = squeeze;
    }
    give_way(walk, stride, stance, seconds);

    Decision decision{.ghostly = squeezing_for_ > 0,
                      .reach = walk.reach(),
                      .path_left = walk.left(stance.position)};
    std::optional<double> facing =
        decision.path_left < last_steps || walk.has_arrived() ? directions.facing : std::nullopt;
    if (const SwitchSpot* spot = walk.switch_at_hand();
        spot != nullptr && (spot->worked->is_solid || spot->worked->facing)) {
        facing = yaw_of(spot->worked->facing.value_or(spot->target - stance.position));
    }
    turn(stride, stance, facing, keeps_pace, seconds);
    // The game would not stop a ghost, and would have a solid body tread on the spot.
    const bool halted = !stance.in_flight() && crowd_.meets_player(stride.velocity * seconds);
    decision.stride = halted ? Stride{.crouch = stride.crouch} : stride;
    hindered_ = halted || passage_.hindrance;

    const bool held_up = (passage_.has_player() || passage_.queues) && walk.stuck_for() > 0;
    if (walk.has_no_path()) {
        decision.status = Status::no_path;
    } else if (halted || held_up || walk.is_waiting()) {
        decision.status = Status::blocked;
    } else if (!walk.has_arrived()) {
        decision.status = Status::moving;
    }
    return decision;
}

void Walker::give_way(Walk& walk, Stride& stride, const Stance& stance, double seconds) {
    constexpr double between_detours = 1;
    squeezing_for_ -= seconds;
    until_detour_ -= seconds;
    const double left = walk.left(stance.position);
    passage_ = stride.yields ? crowd_.find_passage(stride.velocity, left, squeezing_for_ > 0)
                             : Crowd::Passage{stride.velocity};
    if (passage_.velocity != stride.velocity && !passage_.queues) {
        walk.pass_by(stance.position, arms_length);
    }
    stride.velocity = passage_.velocity;
    since_queueing_ = passage_.queues ? 0 : since_queueing_ + seconds;
    const double longest_jam = since_queueing_ < 0.7 ? 8 : 0.7;
    const bool goal_taken = passage_.hindrance && left < arms_length;
    const bool cannot_yield = !stride.yields && length(stride.velocity) > 0;
    const bool jammed = walk.stuck_for() > longest_jam && !walk.has_arrived() && !walk.is_waiting();
    // A body begins to give way long before it touches anyone, and can be jammed from there.
    const double reach = arms_length + (jammed ? 64.0 : 16.0);
    if ((goal_taken || cannot_yield || jammed) && crowd_.has_extra_near(stance.position, reach)) {
        squeezing_for_ = squeeze;
    }
    if (jammed && passage_.hindrance && passage_.has_player() && until_detour_ <= 0 &&
        terrain_.budget() > 0) {
        constexpr Budget effort_of_a_detour = 600;
        terrain_.budget() -= effort_of_a_detour;
        until_detour_ = between_detours;
        walk.go_round(stance.position, passage_.hindrance->position);
    }
}

void Walker::turn(Stride& stride, const Stance& stance, std::optional<double> facing,
                  bool keeps_pace, double seconds) {
    const Vector way = level(stance.in_flight() ? stance.velocity : stride.velocity);
    const bool has_way = length(way) > (stance.in_flight() ? 60.0 : 1.0);
    turn_towards(facing.value_or(has_way ? yaw_of(way) : yaw_), seconds);
    if (stride.yields && !facing && !keeps_pace) {
        // It turns before it sets off, and does not walk backwards.
        const double alignment = dot(unit(way), heading(yaw_));
        stride.velocity = stride.velocity * std::clamp(0.4 + alignment, 0.1, 1.0);
    }
}

void Walker::turn_towards(double yaw, double seconds) {
    constexpr double fastest = 420;       // Degrees a second.
    constexpr double acceleration = 3000; // And so much more each second.
    const double turn = turn_between(yaw_, yaw);
    const double able_to_stop = std::sqrt(acceleration * std::abs(turn));
    turn_rate_ = std::min({fastest, turn_rate_ + acceleration * seconds, able_to_stop});
    const double most = turn_rate_ * seconds;
    yaw_ = std::remainder(yaw_ + std::clamp(turn, -most, most), 360.0);
}

} // namespace troupe::navigation
