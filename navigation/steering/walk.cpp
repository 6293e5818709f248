#include "plugin/idtech3/motion/walk.hpp"

#include "plugin/idtech3/motion/directions.hpp"
#include "plugin/idtech3/terrain/path_finding.hpp"

#include <algorithm>

namespace troupe::idtech3 {
namespace {

constexpr double closed = HUGE_VAL;
constexpr double on_the_mark = 16;
constexpr double doorway = 48;
constexpr double slowest_door = 2;

} // namespace

Walk::Walk(Terrain& terrain, Vector goal, WalkManner manner) : terrain_{terrain}, doors_{terrain} {
    redirect(goal, manner);
}

double Walk::left(Vector position) const {
    if (beeline_) {
        return length(goal_ - position);
    }
    if (steering_) {
        return steering_->left(position) + left_beyond_;
    }
    return std::max(last_left_, length(goal_ - position));
}

void Walk::redirect(Vector goal, WalkManner manner) {
    goal_ = goal;
    passing_ = manner.passing;
    beeline_.reset();
    if (manner.is_direct()) {
        beeline_.emplace(terrain_, goal, manner);
        best_left_ = HUGE_VAL;
    }
    steering_.reset();
    left_at_door_.reset();
    last_left_ = 0;
    until_plan_ = 0;
    arrived_ = false;
    no_path_ = false;
}

bool Walk::is_committed(const Stance& stance) const {
    constexpr double stumble = 0.15;
    constexpr double longest_flight = 4;
    if (!steering_) {
        return false;
    }
    // People can hold a body up for ever, and the map only until `recover`.
    const bool under_way = stuck_for_ <= patience();
    return (stance.in_flight() && stuck_for_ < longest_flight) || stuck_on_map_for_ > stumble ||
           (under_way && (left_at_door_ || !is_plain(steering_->next().move)));
}

void Walk::pass_by(Vector position, double reach) {
    if (steering_ && length(steering_->next().position - position) < reach) {
        steering_->pass_by();
    }
}

void Walk::follow(Path path, double left_beyond) {
    best_left_ = path_length(path) + left_beyond;
    steering_.emplace(terrain_, std::move(path), passing_);
    left_beyond_ = left_beyond;
    stuck_on_map_for_ = 0;
}

void Walk::plan(const Stance& stance, double seconds) {
    constexpr double longest_ride = 3;
    constexpr double between_plans = 0.5;
    awaits_path_ = !terrain_.ways().load() || terrain_.ways().is_busy();
    waited_for_ += seconds;
    // A body that has fallen onto a jump pad may never touch anything else.
    const bool airborne = stance.in_flight() && !stance.launched;
    if (awaits_path_ || airborne || until_plan_ > 0) {
        return;
    }
    doors_.forget_switch();
    const auto footing = terrain_.footing_near(goal_);
    auto path = footing ? find_path(terrain_, stance.position, *footing, penalties_) : std::nullopt;
    if (path) {
        follow(std::move(*path), 0);
    } else {
        until_plan_ = between_plans;
    }
    // A platform or a jump pad may yet carry the body to where there is a way.
    const bool carried = terrain_.machinery().model_of(stance.ground_entity) != 0;
    const bool stranded = !stance.launched && (!carried || waited_for_ > longest_ride);
    no_path_ = !steering_ && (!footing || stranded);
}

void Walk::note_progress(Vector position, double seconds) {
    constexpr double progress = 1;
    last_left_ = left(position);
    stuck_for_ += seconds;
    if (last_left_ < best_left_ - progress) {
        best_left_ = last_left_;
        stuck_for_ = 0;
        stuck_on_map_for_ = 0;
    }
}

double Walk::patience() const {
    switch (steering_ ? steering_->next().move : Move::walk) {
    case Move::ride:
        return 6;
    case Move::swim:
    case Move::climb_out:
        return 1.5;
    default:
        return 0.6;
    }
}

void Walk::penalise(double units) {
    if (steering_ && steering_->next().link >= 0) {
        penalties_[steering_->next().link] += units;
    }
}

void Walk::meet_locked_door(Vector position, int door) {
    if (auto path = doors_.path_to_switch(position, door, penalties_)) {
        left_at_door_ = left_at_door_.value_or(last_left_);
        const double way_back = path_length(*path);
        follow(std::move(*path), way_back + *left_at_door_);
    } else {
        penalise(closed);
        steering_.reset();
        left_at_door_.reset();
    }
}

Stride Walk::recover(const Stance& stance, Stride stride) {
    constexpr double detour = 300;
    const Vector ahead = stance.position + unit(level(stride.velocity)) * 16;
    const Machinery& machinery = terrain_.machinery();
    const Trace bump = terrain_.slide(stance.position, ahead);
    const int door = bump.fraction < 1 ? machinery.model_of(bump.entity) : 0;
    if (machinery.is_locked(door)) {
        meet_locked_door(stance.position, door);
        return {};
    }
    if (door != 0 && !doors_.seeks_switch() && stuck_on_map_for_ < slowest_door) {
        return stride;
    }
    if (++setbacks_ > 1) {
        penalise(detour * setbacks_);
    }
    steering_.reset();
    // What is in the way may be low enough to hop onto.
    const Vector hop{0, 0, 44};
    stride.jump = stance.grounded && bump.fraction < 1 &&
                  terrain_.slide(stance.position + hop, ahead + hop).fraction == 1;
    return stride;
}

std::optional<Stride> Walk::go_straight(Beeline& beeline, const Stance& stance, double speed,
                                        bool hindered, double seconds) {
    if (beeline.has_arrived(stance)) {
        arrived_ = true;
        return Stride{};
    }
    stuck_on_map_for_ = hindered ? 0 : stuck_on_map_for_ + (stance.in_flight() ? 0 : seconds);
    note_progress(stance.position, seconds);
    const bool stuck = stuck_on_map_for_ > patience() &&
                       (stuck_on_map_for_ > slowest_door || !beeline.waits_for_machinery(stance));
    return stuck || stance.teleported ? std::nullopt
                                      : std::optional{beeline.steer(stance, speed, seconds)};
}

Stride Walk::steer(const Stance& stance, double speed, bool hindered, double seconds) {
    const Vector gap = goal_ - stance.position;
    const bool near = length(level(gap)) <= on_the_mark && std::abs(gap.z) <= 48;
    arrived_ = near && (arrived_ || stuck_for_ > patience());
    if (arrived_) {
        steering_.reset();
        return {};
    }
    if (beeline_) {
        if (const auto stride = go_straight(*beeline_, stance, speed, hindered, seconds)) {
            return *stride;
        }
        beeline_.reset();
    }
    until_plan_ -= seconds;
    if (!steering_) {
        plan(stance, seconds);
    }
    if (!steering_) {
        return {.velocity = stance.in_flight() ? unit(level(gap)) * speed : Vector{}};
    }
    // A door does not stay open for long after its switch was touched.
    if (left_at_door_ && !doors_.seeks_switch()) {
        speed = std::max(speed, running_speed);
        if (left(stance.position) < *left_at_door_ - doorway) {
            left_at_door_.reset();
        }
    }
    const Stride stride = steering_->steer(stance, speed, seconds);
    stuck_on_map_for_ = hindered ? 0 : stuck_on_map_for_ + (stance.in_flight() ? 0 : seconds);
    note_progress(stance.position, seconds);
    if (steering_->has_arrived() || steering_->is_lost()) {
        arrived_ = steering_->has_arrived() && !doors_.seeks_switch();
        penalise(steering_->is_lost() ? 300.0 : 0.0);
        steering_.reset();
        return {};
    }
    return stuck_on_map_for_ > patience() ? recover(stance, stride) : stride;
}

} // namespace troupe::idtech3
