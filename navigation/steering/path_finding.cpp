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
    const Carrier* carrier =
        stance.in_flight() ? carrier_of(level->solids(), stance, from_) : nullptr;
    const auto start =
        carrier != nullptr ? Footing{level->polygon_of(*carrier), from_} : terrain.onto_mesh(from_);
    const auto end = terrain.onto_mesh(goal);
    if (start && end) {
        planner_.emplace(*level, terrain.world(), *start, *end, terrain.with_common(lessons));
    }
}

bool PathFinding::is_in_view(double range, Budget& budget) const {
    if (!within(from_, goal_, range)) {
        return false;
    }
    budget -= static_cast<Budget>(length(goal_ - from_));
    return terrain_.is_in_walkable_view(from_, goal_, Terrain::Tread::firm);
}

void PathFinding::extend_to_start(Path& path) const {
    PathPoint& first = path.front();
    if (terrain_.mesh()->carrier(first.polygon) != nullptr) {
        return;
    }
    first.position = terrain_.mesh()->solids().clear_of_walls(first.position);
    const Vector gap = first.position - from_;
    if (gap.z < -2 * step_height && length(level(gap)) > 16 &&
        !terrain_.world().is_liquid(first.position) &&
        !terrain_.is_in_walkable_view(from_, first.position)) {
        first.move = Move::drop;
        first.style.push = unit(level(gap)) * walking_speed;
    }
    path.insert(path.begin(), {from_});
}

// The mesh ends short of walls and brinks, and has no narrow ledges. The goal may be on one.
bool PathFinding::extend_to_goal(Path& path) const {
    constexpr double highest_hop = 60;
    constexpr double speed_of_hop = 120;
    PathPoint& last = path.back();
    const Vector gap = goal_ - last.position;
    if (length(level(gap)) <= 16 && gap.z <= step_height) {
        last.position = goal_;
        return true;
    }
    last.position = terrain_.mesh()->solids().clear_of_walls(last.position);
    const Stretch stretch = last.stretch;
    if (gap.z > step_height && !terrain_.world().is_liquid(last.position) &&
        !terrain_.is_in_walkable_view(last.position, goal_)) {
        if (gap.z > highest_hop) {
            return false;
        }
        path.push_back({.position = goal_,
                        .move = Move::jump,
                        .style = {unit(level(gap)) * speed_of_hop + up * jump_speed}});
    }
    path.push_back({.position = goal_, .stretch = stretch});
    return true;
}

bool PathFinding::resume(Budget& budget) {
    constexpr double farthest_view = 2048;
    if (planner_ && !planner_->resume(budget)) {
        return false;
    }
    if (auto path = planner_ ? planner_->take_path() : std::nullopt;
        path && extend_to_goal(*path)) {
        extend_to_start(*path);
        path_ = std::move(path);
    } else if (!path_ && is_in_view(farthest_view, budget)) {
        path_ = {{from_}, {goal_}};
    }
    planner_.reset();
    return true;
}

} // namespace troupe::navigation
