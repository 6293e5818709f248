#include "navigation/simulation/machines.hpp"

#include "base/text.hpp"

#include <numbers>

namespace troupe::navigation {
namespace {

constexpr double quarter_turn = std::numbers::pi / 2;
/// The games move nothing in less.
constexpr double shortest_travel = 0.001;

bool has_two_stops(const Machine& machine) {
    return machine.kind == Machine::Kind::door || machine.kind == Machine::Kind::plat;
}

/// How much of its way is made after that share of its time.
double way_after(Machine::Pace pace, double time) {
    time = std::clamp(time, 0.0, 1.0);
    if (pace == Machine::Pace::swinging) {
        return (1 - std::cos(2 * quarter_turn * time)) / 2;
    }
    return pace == Machine::Pace::slowing ? std::sin(quarter_turn * time) : time;
}

/// The inverse of `way_after`.
double time_for(Machine::Pace pace, double way) {
    if (pace == Machine::Pace::swinging) {
        return std::acos(1 - 2 * way) / (2 * quarter_turn);
    }
    return pace == Machine::Pace::slowing ? std::asin(way) / quarter_turn : way;
}

double seconds_for(const Machine& machine, Vector way) {
    return machine.speed > 0 ? std::max(length(way) / machine.speed, shortest_travel)
                             : shortest_travel;
}

double own_travel(const Machine& machine) {
    return seconds_for(machine, machine.stops.back());
}

double team_travel(const Machine& machine) {
    return std::max(machine.leader_travel.value_or(own_travel(machine)), shortest_travel);
}

Vector way_from(const Machine& train, std::size_t stop) {
    return train.stops[(stop + 1) % train.stops.size()] - train.stops[stop];
}

Machine::Leg leg_from(const Machine& train, std::size_t stop) {
    return stop < train.legs.size()
               ? train.legs[stop]
               : Machine::Leg{train.wait, seconds_for(train, way_from(train, stop))};
}

Vector train_offset(const Machine& train, double seconds) {
    double round = 0;
    for (std::size_t stop = 0; stop < train.stops.size(); ++stop) {
        round += leg_from(train, stop).wait + leg_from(train, stop).travel;
    }
    seconds = std::fmod(seconds + train.head_start, round);
    for (std::size_t stop = 0; stop < train.stops.size(); ++stop) {
        const auto [wait, travel] = leg_from(train, stop);
        if (seconds < wait + travel) {
            const double time = (seconds - wait) / std::max(travel, shortest_travel);
            return train.stops[stop] + way_from(train, stop) * way_after(train.pace, time);
        }
        seconds -= wait + travel;
    }
    return {};
}

} // namespace

Machines::Machines(const Map& map) : map_{map} {
    for (const Machine& machine : map.machines) {
        State& state = states_.emplace_back();
        state.wires.resize(machine.switches.size());
        state.is_locked = machine.needs_unlocking;
        state.timer_at = machine.period > 0 ? 0 : HUGE_VAL;
        if (machine.kind == Machine::Kind::train && machine.is_automatic) {
            state.phase = Phase::away;
        }
    }
}

std::optional<Vector> Machines::offset_of(std::size_t index) const {
    const Machine& machine = map_.machines[index];
    const State& state = states_[index];
    if (has_two_stops(machine)) {
        return machine.stops.back() * share_of(index, state.share, own_travel(machine), now_);
    }
    if (machine.kind == Machine::Kind::train) {
        return state.phase == Phase::away ? train_offset(machine, now_ - state.since) : Vector{};
    }
    return (state.phase == Phase::away) == machine.starts_absent ? std::optional{Vector{}}
                                                                 : std::nullopt;
}

void Machines::touch(const Box& body, int ground) {
    // A body is stopped just short of what it leans on.
    const Box leaning = body.grown({1, 1, 1});
    for (std::size_t index = 0; index < states_.size(); ++index) {
        const Machine& machine = map_.machines[index];
        sense(index, body, ground);
        for (std::size_t wire = 0; wire < machine.switches.size(); ++wire) {
            const Switch& control = machine.switches[wire];
            if (control.handling == Handling::touch &&
                control.box.meets(control.is_solid ? leaning : body)) {
                work(index, wire);
            }
        }
    }
}

void Machines::handle(int model, Handling handling) {
    for (std::size_t index = 0; index < states_.size(); ++index) {
        const std::vector<Switch>& switches = map_.machines[index].switches;
        for (std::size_t wire = 0; wire < switches.size(); ++wire) {
            if (switches[wire].model == model && switches[wire].handling == handling) {
                work(index, wire);
            }
        }
    }
}

void Machines::fire(std::string_view name) {
    for (std::size_t index = 0; index < states_.size(); ++index) {
        if (!name.empty() && lower_case(map_.machines[index].name) == lower_case(name)) {
            answer(index);
        }
    }
}

void Machines::step(double seconds) {
    // What was worked in this frame acts once, however many bodies worked it.
    for (std::size_t index = 0; index < states_.size(); ++index) {
        hear(index);
    }
    now_ += seconds;
    for (std::size_t index = 0; index < states_.size(); ++index) {
        catch_up(index);
    }
}

/// Where something that was at `start` when the phase began, and takes `travel`, is at `time`.
double Machines::share_of(std::size_t index, double start, double travel, double time) const {
    const Machine::Pace pace = map_.machines[index].pace;
    const State& state = states_[index];
    const double spent = (time - state.since) / travel;
    if (state.phase == Phase::leaving || state.phase == Phase::away) {
        return way_after(pace, time_for(pace, start) + spent);
    }
    return 1 - way_after(pace, time_for(pace, 1 - start) + spent);
}

double Machines::phase_end(std::size_t index) const {
    const Machine& machine = map_.machines[index];
    const State& state = states_[index];
    if (state.phase == Phase::resting || !has_two_stops(machine)) {
        return HUGE_VAL;
    }
    if (state.phase == Phase::away) {
        return state.since + machine.wait;
    }
    const double made = state.phase == Phase::leaving ? state.leader_share : 1 - state.leader_share;
    return state.since + team_travel(machine) * (1 - time_for(machine.pace, made));
}

void Machines::enter(std::size_t index, Phase phase, double time) {
    const Machine& machine = map_.machines[index];
    State& state = states_[index];
    state.share = share_of(index, state.share, own_travel(machine), time);
    state.leader_share = share_of(index, state.leader_share, team_travel(machine), time);
    state.phase = phase;
    state.since = time;
}

void Machines::sense(std::size_t index, const Box& body, int ground) {
    const Machine& machine = map_.machines[index];
    const State& state = states_[index];
    const bool is_sensed = !state.is_locked && machine.sensor.meets(body);
    if (machine.kind == Machine::Kind::plat) {
        // A rider keeps it at the top.
        if (state.phase == Phase::away ? ground == machine.model && !machine.toggles
                                       : state.phase == Phase::resting && is_sensed) {
            set_off(index);
        }
    } else if (is_sensed && state.phase != Phase::leaving) {
        set_off(index);
    }
}

void Machines::work(std::size_t index, std::size_t wire) {
    const Switch& control = map_.machines[index].switches[wire];
    Wire& worked = states_[index].wires[wire];
    if (now_ >= worked.ready_at) {
        worked.ready_at = now_ + control.pause;
        worked.arrives_at = std::min(worked.arrives_at, now_ + control.delay);
    }
}

void Machines::hear(std::size_t index) {
    const Machine& machine = map_.machines[index];
    State& state = states_[index];
    bool is_called = now_ >= state.timer_at;
    state.timer_at = is_called ? now_ + machine.period : state.timer_at;
    for (Wire& wire : state.wires) {
        if (now_ >= wire.arrives_at) {
            wire.arrives_at = HUGE_VAL;
            is_called = true;
        }
    }
    if (is_called) {
        answer(index);
    }
}

void Machines::answer(std::size_t index) {
    const Machine& machine = map_.machines[index];
    State& state = states_[index];

    // Once it is unlocked, only one that toggles still answers to its name.
    if (!state.is_locked && (!machine.needs_unlocking || machine.toggles)) {
        set_off(index);
    }
    state.is_locked = false;
}

void Machines::set_off(std::size_t index) {
    const Machine& machine = map_.machines[index];
    const Phase phase = states_[index].phase;
    if (!has_two_stops(machine)) {
        if (phase == Phase::resting || machine.kind == Machine::Kind::wall) {
            enter(index, phase == Phase::resting ? Phase::away : Phase::resting, now_);
        }
    } else if (phase == Phase::away) {
        enter(index, machine.toggles ? Phase::returning : Phase::away, now_);
    } else {
        // As in the games, a door that is set off while it opens turns back.
        enter(index, phase == Phase::leaving ? Phase::returning : Phase::leaving, now_);
    }
}

void Machines::catch_up(std::size_t index) {
    while (phase_end(index) <= now_) {
        const Phase phase = states_[index].phase;
        enter(index,
              phase == Phase::leaving ? Phase::away
              : phase == Phase::away  ? Phase::returning
                                      : Phase::resting,
              phase_end(index));
    }
}

} // namespace troupe::navigation
