#include "navigation/paths/planner.hpp"

namespace troupe::navigation {

namespace {

using Kind = Machine::Kind;

bool returns_by_itself(const Machine& machine) {
    return (machine.kind == Kind::door || machine.kind == Kind::plat) &&
           std::isfinite(machine.wait) && !machine.toggles;
}

/// For a machine that moves whenever a body is near it, or all the time.
bool lets_pass_by_itself(const Search::Crossing& crossing) {
    const Gate& gate = crossing.gate;
    const Machine& machine = *gate.machine;
    const bool is_lift = gate.bears && is_upright(machine);
    if (machine.kind == Kind::train) {
        return true;
    }
    if (machine.kind == Kind::door && !is_lift) {
        return gate.open != rest_of(machine);
    }
    // Nothing calls a plat up.
    return machine.kind == Kind::door || crossing.from_deck || !gate.bears ||
           (gate.open & rest_of(machine)) != 0;
}

double toll_for(Planner::Access access, const Gate& gate) {
    // A deck is not for short cuts: it may leave with the body.
    const double for_deck = gate.bears && gate.machine->stops.size() > 1 ? 96 : 0;
    switch (access) {
    case Planner::Access::open:
        return for_deck;
    case Planner::Access::opens:
        return for_deck + 16;
    case Planner::Access::needs_switch:
        return for_deck + 512;
    default:
        return HUGE_VAL;
    }
}

} // namespace

Planner::Planner(const Level& level, const World& world, const Footing& from, const Footing& to,
                 Lessons lessons)
    : level_{level}, world_{world}, from_{from}, to_{to}, lessons_{std::move(lessons)} {
    start_over();
}

bool Planner::is_worked(const Machine& machine) const {
    return std::ranges::any_of(machine.switches, [&](const Switch& own) {
        return std::ranges::count(worked_, own.model, &Switch::model) > 0;
    });
}

std::vector<const SwitchSpot*> Planner::usable_spots(const Machine& machine) const {
    std::vector<const SwitchSpot*> spots;
    for (const SwitchSpot& spot : level_.spots_for(machine)) {
        if (!lessons_.useless_switches.contains(spot.worked)) {
            spots.push_back(&spot);
        }
    }
    return spots;
}

Planner::Access Planner::access_to(const Search::Crossing& crossing) const {
    const Gate& gate = crossing.gate;
    const Machine& machine = *gate.machine;
    const States state = state_of(machine, world_);
    const bool is_open = (state & gate.open) != 0 && !crossing.is_ride;
    const bool is_avoided = lessons_.stuck_machines.contains(&machine) ||
                            std::ranges::count(sought_, &machine, &Gate::machine) > 0;
    if (gate.open == 0 || is_avoided) {
        return is_open ? Access::open : Access::closed;
    }
    if (machine.is_automatic || lessons_.unlocked_doors.contains(&machine)) {
        return lets_pass_by_itself(crossing) ? Access::opens : Access::closed;
    }
    if (is_open) {
        return Access::open;
    }
    const bool is_open_at_rest = (gate.open & rest_of(machine)) != 0;
    if (is_worked(machine) || state == 0 || (is_open_at_rest && returns_by_itself(machine))) {
        return Access::opens;
    }
    return usable_spots(machine).empty() ? Access::closed : Access::needs_switch;
}

void Planner::start_over() {
    path_ = {{.position = from_.point, .polygon = from_.polygon}};
    sought_.clear();
    worked_.clear();
    begin_search();
}

void Planner::begin_search(bool for_ride) {
    constexpr int most_searches = 48;
    search_.reset();
    if (++searches_ > most_searches) {
        return;
    }
    spots_ = sought_.empty() ? decltype(spots_){} : usable_spots(*sought_.back().machine);
    // One who presses the button from the floor may see the lift leave without them.
    const auto is_off_deck = [&](const SwitchSpot* spot) {
        const Machine& lift = *sought_.back().machine;
        const Box feet = body_shape(0, 8).moved(spot->footing.point).grown({0, 0, step_height / 2});
        return !lift.bounds.moved(world_.offset_of(lift).value_or(Vector{})).meets(feet);
    };
    if (for_ride && !std::ranges::all_of(spots_, is_off_deck)) {
        std::erase_if(spots_, is_off_deck);
    }
    std::vector<Footing> goals;
    std::ranges::transform(spots_, std::back_inserter(goals), &SwitchSpot::footing);
    search_.emplace(
        level_, Footing{path_.back().polygon, path_.back().position},
        sought_.empty() ? std::vector{to_} : goals,
        [this](const Search::Crossing& crossing) {
            return toll_for(access_to(crossing), crossing.gate);
        },
        lessons_);
}

bool Planner::hurry_for_doors() {
    for (auto work = path_.begin(); work != path_.end(); ++work) {
        if (work->spot == nullptr || !work->gate || !returns_by_itself(*work->gate->machine) ||
            work->gate->machine->needs_unlocking) {
            continue;
        }
        const Machine& machine = *work->gate->machine;
        const auto is_at_door = [&](const PathPoint& point) {
            return point.gate && point.gate->machine == &machine;
        };
        const auto door = std::find_if(work + 1, path_.end(), is_at_door);
        const double open_for =
            machine.wait + 1.5 * length(machine.stops.back()) / std::max(machine.speed, 1.0);
        if (door != path_.end() && path_length({work, door}) > running_speed * (open_for + 1)) {
            lessons_.useless_switches.insert(work->spot->worked);
            return false;
        }
        std::for_each(work + 1, std::find_if_not(door, path_.end(), is_at_door),
                      [](PathPoint& point) { point.hurried = true; });
    }
    return true;
}

void Planner::take_result(Budget& budget) {
    const std::optional<std::size_t> goal = search_->goal();
    if (!goal) {
        if (!sought_.empty()) {
            lessons_.stuck_machines.insert(sought_.back().machine);
        } else if (!worked_.empty()) {
            // There is no way on from where it is.
            lessons_.useless_switches.insert(worked_.back());
        } else {
            search_.reset();
            return;
        }
        start_over();
        return;
    }
    const Path steps = search_->steps(budget);
    const auto shut = std::ranges::find_if(steps, [&](const PathPoint& point) {
        return point.gate &&
               access_to({*point.gate, point.move == Move::ride, true}) == Access::needs_switch;
    });
    if (shut != steps.end() && shut->gate) {
        sought_.push_back(*shut->gate);
        begin_search(shut->move == Move::ride);
        return;
    }
    path_.insert(path_.end(), steps.begin(), steps.end());
    if (!sought_.empty()) {
        const SwitchSpot* spot = spots_[*goal];
        path_.push_back({.position = spot->footing.point,
                         .move = Move::work,
                         .polygon = spot->footing.polygon,
                         .gate = sought_.back(),
                         .spot = spot});
        worked_.push_back(spot->worked);
        sought_.pop_back();
        begin_search();
    } else if (hurry_for_doors()) {
        found_ = true;
        search_.reset();
    } else {
        start_over();
    }
}

bool Planner::resume(Budget& budget) {
    while (search_ && search_->resume(budget)) {
        take_result(budget);
    }
    return !search_;
}

std::optional<Path> Planner::take_path() {
    return found_ ? std::optional{std::move(path_)} : std::nullopt;
}

} // namespace troupe::navigation
