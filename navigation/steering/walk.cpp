#include "navigation/steering/walk.hpp"

#include "navigation/motion/leap.hpp"

#include <algorithm>

namespace troupe::navigation {

namespace {

constexpr double on_the_mark = 16;
constexpr double slowest_door = 2;

/// Seconds within which it should come round to any of its stops.
double longest_wait_for(const Machine& machine) {
    constexpr double longest = 60;
    double way = 0;
    Vector before = machine.stops.back();
    for (const Vector stop : machine.stops) {
        way += length(stop - std::exchange(before, stop));
    }
    const double halts =
        std::isfinite(machine.wait) ? machine.wait * static_cast<double>(machine.stops.size()) : 0;
    return std::min(way / std::max(machine.speed, 1.0) + halts + machine.period + slowest_door,
                    longest);
}

/// Whether it is a ride on a lift that has come back, and waits for its switch again.
bool has_missed(const PathPoint& point, const World& world) {
    const Machine* lift = point.move == Move::ride && point.gate ? point.gate->machine : nullptr;
    return lift != nullptr && !lift->is_automatic && state_of(*lift, world) == rest_of(*lift) &&
           std::ranges::all_of(lift->switches, [](const Switch& each) { return each.delay == 0; });
}

} // namespace

Walk::Walk(Terrain& terrain, Vector goal, WalkManner manner) : terrain_{terrain} {
    redirect(goal, manner);
}

double Walk::left(Vector position) const {
    if (beeline_) {
        return length(goal_ - position);
    }
    return steering_ ? steering_->left(position) : std::max(last_left_, length(goal_ - position));
}

void Walk::redirect(Vector goal, WalkManner manner) {
    goal_ = goal;
    passing_ = manner.passing;
    beeline_.reset();
    if (manner.is_direct()) {
        beeline_.emplace(terrain_, goal, manner);
        best_left_ = HUGE_VAL;
    }
    finding_.reset();
    steering_.reset();
    last_left_ = 0;
    until_plan_ = 0;
    arrived_ = false;
    no_path_ = false;
}

bool Walk::is_committed(const Stance& stance) const {
    constexpr double moment = 0.15;
    constexpr double longest_flight = 4;
    if (!steering_) {
        return finding_.has_value();
    }
    // People can hold a body up for ever, and the map only until `recover`.
    const bool under_way = stuck_for_ <= patience();
    const PathPoint& next = steering_->next();
    return (stance.in_flight() && stuck_for_ < longest_flight) || stuck_on_map_for_ > moment ||
           (under_way && (next.hurried || next.exact || !is_plain(next.move)));
}

void Walk::pass_by(Vector position, double reach) {
    if (steering_ && length(steering_->next().position - position) < reach) {
        steering_->pass_by();
    }
}

void Walk::go_round(Vector position, Vector obstacle) {
    if (steering_) {
        steering_->go_round(position, obstacle);
        best_left_ = left(position);
    }
}

bool Walk::is_waiting() const {
    return !arrived_ &&
           (steering_ ? at_door_ || steering_->waited_for() > 0 : awaits_path_ && !beeline_);
}

const SwitchSpot* Walk::switch_at_hand() const {
    return steering_ ? steering_->next().spot : nullptr;
}

std::optional<Reach> Walk::reach() const {
    return steering_ ? steering_->reach() : std::nullopt;
}

bool Walk::is_between_stops(const Stance& stance) const {
    const Machine* deck = terrain_.machine(stance.machine);
    return deck != nullptr && state_of(*deck, terrain_.world()) == 0 &&
           carried_for_ < longest_wait_for(*deck);
}

void Walk::plan(const Stance& stance, double seconds) {
    constexpr double longest_ride = 3;
    constexpr double between_plans = 0.5;
    Budget& budget = terrain_.budget();
    carried_for_ = stance.machine != 0 ? carried_for_ + seconds : 0;
    awaits_path_ = terrain_.awaits_mesh() || budget <= 0 || is_between_stops(stance);
    // A body that has fallen onto a jump pad may never touch anything else.
    const bool airborne = stance.in_flight() && !stance.is_carried();
    if (awaits_path_ || (!finding_ && (airborne || until_plan_ > 0))) {
        return;
    }
    if (!finding_) {
        if (const auto footing = terrain_.footing_near(goal_)) {
            finding_.emplace(terrain_, stance, *footing, lessons_, budget);
        } else {
            constexpr Budget effort_of_trying_all_round = 300;
            budget -= effort_of_trying_all_round;
            no_path_ = true;
            until_plan_ = between_plans;
            return;
        }
    }
    awaits_path_ = !finding_->resume(budget);
    if (awaits_path_) {
        return;
    }
    if (auto path = finding_->take_path()) {
        best_left_ = path_length(*path);
        steering_.emplace(terrain_, std::move(*path), passing_);
        stuck_on_map_for_ = 0;
    } else {
        until_plan_ = between_plans;
    }
    finding_.reset();
    // A platform or a jump pad may yet carry the body to where there is a way.
    no_path_ =
        !steering_ && !stance.in_flight() && (stance.machine == 0 || carried_for_ > longest_ride);
}

void Walk::note_progress(const Stance& stance, bool excused, double seconds) {
    constexpr double progress = 1;
    last_left_ = left(stance.position);
    stuck_for_ += seconds;
    stuck_on_map_for_ = excused ? 0 : stuck_on_map_for_ + (stance.in_flight() ? 0 : seconds);
    if (last_left_ < best_left_ - progress) {
        best_left_ = last_left_;
        stuck_for_ = 0;
        stuck_on_map_for_ = 0;
        at_door_ = false;
    }
}

double Walk::patience() const {
    return steering_ && !is_plain(steering_->next().move) ? 2 : 0.6;
}

void Walk::penalise(double units) {
    if (steering_ && steering_->next().stretch != 0) {
        lessons_.penalties[steering_->next().stretch] += units;
    }
}

void Walk::blame(const Machine& machine) {
    constexpr int most_failures = 3;
    if (++failures_[&machine] >= most_failures) {
        lessons_.stuck_machines.insert(&machine);
    }
    steering_.reset();
    at_door_ = false;
}

Stride Walk::recover(const Stance& stance, Stride stride) {
    constexpr double detour = 300;
    const Vector ahead = stance.position + unit(level(stride.velocity)) * 16;
    const Trace bump = terrain_.slide(stance.position, ahead);
    if (const Machine* door = terrain_.machine(bump.machine)) {
        const bool moves =
            door->is_automatic || door->needs_unlocking || state_of(*door, terrain_.world()) == 0;
        at_door_ = moves && stuck_on_map_for_ < longest_wait_for(*door);
        if (!at_door_) {
            penalise(moves ? detour : 0);
            blame(*door);
        }
        return stride;
    }
    if (++setbacks_ > 1 || (steering_ && !is_plain(steering_->next().move))) {
        penalise(detour * setbacks_);
    }
    steering_.reset();
    // What is in the way may be low enough to hop onto.
    const Vector hop{0, 0, 44};
    const Vector beyond = ahead + (ahead - stance.position) * 4;
    stride.jump = stance.grounded && bump.fraction < 1 &&
                  terrain_.slide(stance.position + hop, ahead + hop).is_clear() &&
                  !terrain_.is_over_drop(beyond + hop * 0.5);
    return stride;
}

std::optional<Stride> Walk::go_straight(Beeline& beeline, const Stance& stance, double speed,
                                        bool hindered, double seconds) {
    if (beeline.has_arrived(stance)) {
        arrived_ = true;
        return Stride{};
    }
    note_progress(stance, hindered, seconds);
    const bool stuck = stuck_on_map_for_ > patience() &&
                       (stuck_on_map_for_ > slowest_door || !beeline.waits_for_machinery(stance));
    return stuck || stance.teleported ? std::nullopt
                                      : std::optional{beeline.steer(stance, speed, seconds)};
}

Stride Walk::follow(Steering& steering, const Stance& stance, double speed, bool hindered,
                    double seconds) {
    constexpr double slowest_switch = 4;
    const Stride stride = steering.steer(stance, speed, seconds);
    const PathPoint& next = steering.next();
    note_progress(stance, hindered || steering.waited_for() > 0, seconds);
    if (steering.has_arrived() || steering.is_lost()) {
        arrived_ = steering.has_arrived();
        penalise(steering.is_lost() ? 600.0 : 0.0);
        steering_.reset();
        // The carrier that has taken it may be out of reach by the next frame.
        if (!arrived_ && stance.is_carried()) {
            plan(stance, 0);
        }
        return {.velocity = stance.in_flight() ? stance.velocity : Vector{}};
    }
    if (next.spot != nullptr && steering.waited_for() > slowest_switch + next.spot->worked->hold +
                                                            next.spot->worked->delay) {
        lessons_.useless_switches.insert(next.spot->worked);
        steering_.reset();
    } else if (next.gate && next.spot == nullptr &&
               steering.waited_for() > (has_missed(next, terrain_.world())
                                            ? slowest_door
                                            : longest_wait_for(*next.gate->machine))) {
        blame(*next.gate->machine);
    } else if (stuck_on_map_for_ > patience()) {
        return recover(stance, stride);
    }
    return stride;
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
        return {.velocity = stance.in_flight() ? stance.velocity : Vector{}};
    }
    return follow(*steering_, stance, speed, hindered, seconds);
}

} // namespace troupe::navigation
