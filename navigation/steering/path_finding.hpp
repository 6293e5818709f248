#pragma once

#include "navigation/motion/stride.hpp"
#include "navigation/paths/planner.hpp"
#include "navigation/steering/terrain.hpp"

namespace troupe::navigation {

/// One body's search for a path, which goes on from frame to frame.
class PathFinding {
public:
    /// `goal` is from `Terrain::footing_near`.
    PathFinding(const Terrain& terrain, const Stance& stance, Vector goal, const Lessons& lessons,
                Budget& budget);

    /// True once it is over.
    bool resume(Budget& budget);
    /// Once it is over. None if there is no way.
    [[nodiscard]] std::optional<Path> take_path() { return std::move(path_); }

private:
    [[nodiscard]] bool is_in_view(double range, Budget& budget) const;
    void extend_to_start(Path& path) const;
    /// False if it is out of reach.
    bool extend_to_goal(Path& path) const;

    const Terrain& terrain_;
    Vector from_;
    Vector goal_;
    std::optional<Planner> planner_;
    std::optional<Path> path_;
};

} // namespace troupe::navigation
