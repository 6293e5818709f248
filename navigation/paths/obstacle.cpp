#include "navigation/paths/obstacle.hpp"

#include <limits>

namespace troupe::navigation {

namespace {

std::string whole(double number) {
    return std::to_string(std::lround(number));
}

std::string name_of(const Gate& gate) {
    constexpr std::size_t longest_name = 40;
    const Machine& machine = *gate.machine;
    const auto called = [&](const std::string& what) {
        const std::string name = machine.name.substr(0, longest_name);
        return "the " + what + (name.empty() ? "" : " \"" + name + '"') + " at " +
               coordinates_of(machine.bounds.centre());
    };
    if (machine.kind == Machine::Kind::breakable) {
        return called("breakable");
    }
    if (machine.kind == Machine::Kind::wall) {
        return called(gate.bears ? "missing floor" : "wall");
    }
    const std::string what = gate.bears ? "platform" : "door";
    if (machine.is_automatic) {
        return called(what) + ", which does not move that way";
    }
    return machine.switches.empty() ? called("locked " + what)
                                    : called(what) + ", whose switch is out of reach";
}

/// What lies on the straight line to the goal, beyond the floor that the search has reached.
std::string gap_before(const Level& level, const Search& search, Vector goal) {
    constexpr double between_looks = 8;
    const Vector brink = search.nearest_to(goal);
    const Vector way = goal - brink;
    Vector beyond = goal;
    for (int look = 1; look * between_looks < length(way); ++look) {
        const auto footing =
            level.floor().footing_near(brink + unit(way) * (look * between_looks), {8, 8, 32});
        if (footing && !search.has_reached(footing->polygon)) {
            beyond = footing->point;
            break;
        }
    }
    const Vector gap = beyond - brink;
    const std::string place = coordinates_of(brink);
    if (gap.z > 2 * step_height && gap.z > length(troupe::level(gap)) / 2) {
        return describe_rise(brink, gap.z);
    }
    const Vector step = up * step_height;
    if (!level.solids().trace(brink + step, beyond + step, level.solids().body(8)).is_clear()) {
        return (gap.z < -length(troupe::level(gap)) ? "the floor under " : "a wall after ") + place;
    }
    // The mesh ends short of both brinks.
    constexpr double margins = 24;
    return "a gap of " + whole(std::max(length(gap) - margins, 1.0)) + " units after " + place;
}

} // namespace

std::string coordinates_of(Vector point) {
    return whole(point.x) + ' ' + whole(point.y) + ' ' + whole(point.z);
}

std::string describe_rise(Vector foot, double height) {
    return "a rise of " + whole(height) + " units after " + coordinates_of(foot);
}

std::string describe_obstacle(const Level& level, const World& world, const Footing& from,
                              const Footing& to, const Lessons& lessons) {
    const Planner judge{level, world, from, to, lessons};
    const auto toll = [&](const Search::Crossing& crossing) {
        const Planner::Access access = judge.access_to(crossing);
        if (access == Planner::Access::closed) {
            return crossing.gate.open == 0 ? HUGE_VAL : 1e7;
        }
        return access == Planner::Access::needs_switch ? 1e5 : 0;
    };
    // The way with the fewest gates, if none could stop a body.
    Search search{level, from, {to}, toll, lessons};
    Budget budget = std::numeric_limits<Budget>::max();
    search.resume(budget);
    std::optional<Gate> worst;
    double highest = 0;
    for (const PathPoint& point : search.goal() ? search.steps(budget) : Path{}) {
        const bool is_ride = point.move == Move::ride;
        if (const double paid = point.gate ? toll({*point.gate, is_ride, is_ride}) : 0;
            paid > highest) {
            highest = paid;
            worst = point.gate;
        }
    }
    return worst ? name_of(*worst) : gap_before(level, search, to.point);
}

} // namespace troupe::navigation
