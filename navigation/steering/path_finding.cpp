#include "navigation/steering/path_finding.hpp"

#include "navigation/mesh/trials.hpp"

namespace troupe::navigation {

PathFinding::PathFinding(const Terrain& terrain, const Stance& stance, Vector goal,
                         const Lessons& lessons, Budget& budget)
    : terrain_{terrain}, from_{stance.position}, goal_{goal} {
    constexpr double a_few_steps = 192;
    constexpr Budget effort_of_starting = 50;
    budget -= effort_of_starting;
    const Level* level = terrain.mesh();
    if (level == nullptr || (!stance.in_flight() && is_in_view(a_few_steps, budget))) {
        path_ = {{from_}, {goal}};
        return;
    }
    const Carrier* carrier = stance.in_flight() ? carrier_of(level->solids(), stance) : nullptr;
    const auto start =
        carrier != nullptr ? Footing{level->polygon_of(*carrier), from_} : terrain.onto_mesh(from_);
    const auto end = terrain.onto_mesh(goal);
    if (start && end) {
        planner_.emplace(*level, terrain.world(), *start, *end, lessons);
    }
}

bool PathFinding::is_in_view(double range, Budget& budget) const {
    if (!within(from_, goal_, range)) {
        return false;
    }
    budget -= static_cast<Budget>(length(goal_ - from_) / 3);
    return terrain_.is_in_walkable_view(from_, goal_);
}

bool PathFinding::resume(Budget& budget) {
    constexpr double farthest_view = 2048;
    if (planner_ && !planner_->resume(budget)) {
        return false;
    }
    if (auto path = planner_ ? planner_->take_path() : std::nullopt) {
        const Solids& solids = terrain_.mesh()->solids();
        if (terrain_.mesh()->carrier(path->front().polygon) == nullptr) {
            path->front().position = solids.clear_of_walls(path->front().position);
            path->insert(path->begin(), {from_});
        }
        // The mesh ends short of walls and brinks, and the goal may be nearer to one.
        PathPoint& last = path->back();
        if (within(level(last.position), level(goal_), 16)) {
            last.position = goal_;
        } else {
            last.position = solids.clear_of_walls(last.position);
            path->push_back({.position = goal_, .stretch = last.stretch});
        }
        path_ = std::move(path);
    } else if (!path_ && is_in_view(farthest_view, budget)) {
        path_ = {{from_}, {goal_}};
    }
    planner_.reset();
    return true;
}

} // namespace troupe::navigation
