#include "navigation/steering/steering.hpp"

#include "navigation/mesh/trials.hpp"
#include "navigation/motion/stunts.hpp"
#include "navigation/steering/directions.hpp"

#include <utility>

namespace troupe::navigation {

namespace {

constexpr double longest_look = 400;
constexpr double same_floor = 40;

/// Seconds at a switch before it is used or shot.
constexpr double time_to_turn = 0.5;

bool is_on_deck(const PathPoint& point) {
    return point.gate && point.gate->bears && point.gate->machine->stops.size() > 1;
}

/// Whether they are all on one open, level line from `start`, so that only the last matters.
bool lies_straight(Vector start, std::span<const PathPoint> points) {
    const Vector way = unit(level(points.back().position - start));
    return std::ranges::all_of(points, [&](const PathPoint& point) {
        const Vector offset = point.position - start;
        return point.move == Move::walk && !point.gate && std::abs(cross(way, offset).z) < 1 &&
               std::abs(offset.z) < step_height;
    });
}

} // namespace

Steering::Steering(Terrain& terrain, Path path, bool passing)
    : terrain_{terrain}, path_{std::move(path)}, look_range_{longest_look}, passing_{passing} {
    measure();
    head_for(1);
}

void Steering::measure() {
    left_after_.assign(path_.size(), 0);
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
    waited_for_ = 0;
    leap_.reset();
    if (is_leap(next().move)) {
        leap_.emplace(path_[next_ - 1].position, next().position, next().style);
    }
}

bool Steering::must_hit_next() const {
    return is_last() || next().exact || !is_plain(path_[next_ + 1].move);
}

void Steering::pass_by() {
    if (is_plain(next().move) && !must_hit_next() && !is_on_deck(path_[next_ + 1])) {
        head_for(next_ + 1);
    }
}

void Steering::go_round(Vector position, Vector obstacle) {
    take(position, find_detour(terrain_, position, std::span{path_}.subspan(next_), obstacle));
}

// The mesh is coarser than the walls, and the game's curved ones are thicker than it has them.
void Steering::note_snag(const Stance& stance, double stride_length) {
    const bool creeps = stance.grounded && is_plain(next().move) && !next().exact &&
                        waited_for_ == 0 &&
                        within(last_position_, stance.position, stride_length / 4);
    frames_crept_ = creeps ? frames_crept_ + 1 : 0;
    if (frames_crept_ == 2) {
        take(stance.position,
             find_sidestep(terrain_, stance.position, level(next().position - stance.position)));
    }
}

void Steering::take(Vector position, const std::optional<Detour>& detour) {
    if (!detour) {
        return;
    }
    Path path{{position}};
    for (const Vector corner : detour->corners) {
        path.push_back({.position = corner, .exact = true});
    }
    path.insert(path.end(), path_.begin() + static_cast<std::ptrdiff_t>(next_ + detour->skipped),
                path_.end());
    path_ = std::move(path);
    measure();
    head_for(1);
}

// A body may brush a carrier some points before the path says so.
void Steering::note_carriage(const Stance& stance) {
    const Level* level = terrain_.mesh();
    const Carrier* taker =
        level != nullptr ? carrier_of(level->solids(), stance, last_position_) : nullptr;
    for (std::size_t index = next_; taker != nullptr && index < path_.size(); ++index) {
        const Carrier* planned = level->carrier(path_[index - 1].polygon);
        if (planned == taker ||
            (planned != nullptr && planned->exit && planned->exit == taker->exit)) {
            if (index != next_) {
                head_for(index);
            }
            return;
        }
    }
    // The game says "launched" for a frame longer than a fast body is near the pad.
    lost_ = taker != nullptr || stance.teleported || !leap_;
}

// A plat leaves as soon as it is stepped on.
void Steering::note_deck(const Stance& stance) {
    for (std::size_t index = next_; index < path_.size(); ++index) {
        const PathPoint& point = path_[index];
        const bool is_underfoot = point.gate && point.gate->machine->model == stance.machine;
        if (point.move == Move::ride && is_underfoot && index != next_) {
            head_for(index);
        }
        if (!is_plain(point.move) ||
            (!is_underfoot && !within(point.position, stance.position, 64))) {
            return;
        }
    }
}

void Steering::note_landing(const Stance& stance, double seconds) {
    if (leap_) {
        const Leap::Outcome outcome = leap_->follow(stance, seconds);
        const bool awaits_carrier = terrain_.mesh()->carrier(next().polygon) != nullptr;
        if (outcome == Leap::Outcome::landed && !awaits_carrier) {
            head_for(next_ + 1);
        } else if (outcome == Leap::Outcome::landed) {
            // It has come down just short of the trigger.
            leap_.emplace(
                stance.position, next().position + up * world_edge,
                LeapStyle{unit(level(next().position - stance.position)) * walking_speed});
        }
        lost_ = lost_ || outcome == Leap::Outcome::missed;
    } else if (stance.in_flight()) {
        flown_for_ += seconds;
    } else if (const double flown_for = std::exchange(flown_for_, 0); is_plain(next().move)) {
        const Vector miss = next().position - stance.position;
        const bool fell =
            miss.z > step_height && (flown_for > stumble || (stance.swimming && flown_for > 0));
        const bool wrong_floor =
            !stance.swimming && length(level(miss)) < 8 && std::abs(miss.z) > same_floor;
        lost_ = lost_ || fell || wrong_floor;
    }
}

// It leaves at once: a door that is set off again while it opens turns back.
bool Steering::has_worked(const Gate& gate) const {
    const Machine& machine = *gate.machine;
    if (machine.needs_unlocking && !machine.toggles) {
        return waited_for_ > 2 * time_to_turn + next().spot->worked->hold;
    }
    return gate.is_open(terrain_.world()) ||
           (waited_for_ > 0 && terrain_.world().offset_of(machine) != offset_before_work_);
}

bool Steering::has_reached_next(const Stance& stance, double stride_length) const {
    const Vector gap = next().position - stance.position;
    const double across = length(level(gap));
    const std::optional<Gate>& gate = next().gate;
    if (next().move == Move::climb_out) {
        return stance.grounded && gap.z < step_height / 2 && across < 24;
    }
    if (next().move == Move::ride) {
        return gate && gate->is_open(terrain_.world());
    }
    if (next().move == Move::work) {
        return gate && has_worked(*gate);
    }
    if (!is_plain(next().move) || std::abs(gap.z) > same_floor) {
        return false;
    }
    if (stance.swimming) {
        return across < (is_last() ? 8.0 : 16.0) && (must_hit_next() || std::abs(gap.z) < 20);
    }
    if (must_hit_next()) {
        // The game's curved walls may be a little thicker than the mesh has them.
        const bool is_held_up = !is_last() && within(last_position_, stance.position, 0.5);
        return stance.grounded && across < (is_held_up ? 8 : 0.5);
    }
    return across < std::max(2.0, stride_length * 0.75);
}

bool Steering::must_wait(const Stance& stance) const {
    const std::optional<Gate>& gate = next().gate;
    if (!gate || !stance.grounded || gate->machine->model == stance.machine ||
        next().move == Move::ride || next().move == Move::work) {
        return false;
    }
    // A door is walked up to, since that is what opens many.
    return (gate->bears || leap_) && !gate->is_open(terrain_.world());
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
    while (target + 1 < path_.size() && is_plain(path_[target + 1].move) && !path_[target].exact &&
           !is_on_deck(path_[target + 1]) &&
           (target < next_ + 2 || left_after_[next_] - left_after_[target + 1] < look_range_)) {
        ++target;
    }
    if (target == next_ || length(next().position - position) > longest_look / 2) {
        return;
    }
    const bool is_straight =
        lies_straight(position, std::span{path_}.subspan(next_, target - next_ + 1));
    if (!is_straight && !terrain_.affords_look(length(path_[target].position - position))) {
        return;
    }
    until_look_ = between_looks;
    if (is_straight ||
        terrain_.is_in_walkable_view(position, path_[target].position, Terrain::Tread::firm)) {
        head_for(target);
        path_[target].move = Move::walk;
        look_range_ = longest_look;
    } else {
        look_range_ = look_range_ > shortest_look ? look_range_ / 3 : longest_look;
        until_look_ /= 2;
    }
}

Stride Steering::walk(const Stance& stance, double speed, double seconds) const {
    const Vector gap = next().position - stance.position;
    if (stance.swimming) {
        return {.velocity =
                    unit(gap) * std::min({speed, walking_speed, 40 + 4 * left(stance.position)})};
    }
    if (flown_for_ > stumble) {
        return gap.z < 0 ? fly_to(stance, next().position, seconds) : Stride{stance.velocity};
    }
    const double across = length(level(gap));
    speed = is_last() ? speed_at_end(speed, across, passing_, seconds)
                      : std::min(speed, must_hit_next() ? across / seconds : speed);
    const Vector velocity = unit(level(gap)) * speed;
    // Keys steer too weakly in the air to take a corner on a stair.
    if (!stance.grounded) {
        return {.velocity = velocity + up * stance.velocity.z, .thrown = true};
    }
    const bool crouches = next().move == Move::crouch ||
                          (!is_last() && path_[next_ + 1].move == Move::crouch && across < 32);
    return {.velocity = velocity, .crouch = crouches, .yields = !next().exact};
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

Stride Steering::ride(const Stance& stance, double speed) const {
    const Gate& gate = next().gate.value();
    const Vector now = terrain_.world().offset_of(*gate.machine).value_or(Vector{});
    const Vector at_end = offset_in(*gate.machine, gate.open).value_or(Vector{});
    return stunts::approach(stance, next().position - at_end + now, speed);
}

Stride Steering::work(const Stance& stance, double seconds) {
    const SwitchSpot& spot = *next().spot;
    const Switch& worked = *spot.worked;
    if (waited_for_ <= seconds) {
        offset_before_work_ = terrain_.world().offset_of(*next().gate.value().machine);
    }
    const double into_try = std::fmod(waited_for_, 1.5 + worked.hold + worked.delay) - time_to_turn;
    // Jedi Academy's NPCs do not set off every trigger by standing in it.
    const bool takes_hand = worked.handling != Handling::touch || !worked.is_solid;
    if (takes_hand && into_try >= 0 && into_try < seconds + worked.hold * 1.2) {
        reach_ = {worked.model, worked.handling, spot.target};
    }
    if (worked.handling != Handling::touch && worked.is_solid) {
        return {};
    }
    const Stride lean = stunts::approach(stance, spot.target, walking_speed);
    const Vector ahead = stance.position + lean.velocity * seconds;
    return terrain_.is_over_drop(ahead) ? Stride{} : lean;
}

void Steering::note_progress(const Stance& stance, double speed, double seconds) {
    if (stance.is_carried()) {
        note_carriage(stance);
    }
    if (stance.machine != 0) {
        note_deck(stance);
    }
    if (!must_wait(stance) || (leap_ && leap_->has_flown())) {
        note_landing(stance, seconds);
    }
    while (!arrived_ && !lost_ && has_reached_next(stance, speed * seconds)) {
        arrived_ = is_last();
        head_for(arrived_ ? next_ : next_ + 1);
    }
    if (!arrived_ && !lost_) {
        note_snag(stance, speed * seconds);
    }
    last_position_ = stance.position;
}

Stride Steering::steer(const Stance& stance, double speed, double seconds) {
    reach_.reset();
    note_progress(stance, speed, seconds);
    if (arrived_ || lost_) {
        return {};
    }
    if (is_plain(next().move) && stance.grounded) {
        cut_corner(stance.position, speed * seconds);
    }
    // Machines do not wait for those who stroll.
    if (next().hurried || is_on_deck(next())) {
        speed = std::max(speed, running_speed);
    }
    const bool waits = must_wait(stance);
    waited_for_ =
        waits || next().move == Move::ride || next().move == Move::work ? waited_for_ + seconds : 0;
    if (waits) {
        return stunts::approach(stance, path_[next_ - 1].position, leap_ ? 0 : walking_speed);
    }
    if (leap_) {
        return leap_->steer(stance, seconds);
    }
    switch (next().move) {
    case Move::climb_out:
        return stunts::climb_out(stance, path_[next_ - 1].position, next().position);
    case Move::ride:
        return ride(stance, speed);
    case Move::work:
        return work(stance, seconds);
    default:
        break;
    }
    Stride stride = walk(
        stance, next().move == Move::crouch ? std::min(speed, crouching_speed) : speed, seconds);
    if (stance.grounded && !stance.swimming && left(stance.position) > 16) {
        keep_footing(stride, stance.position, seconds);
    }
    return stride;
}

} // namespace troupe::navigation
