#pragma once

#include "navigation/level.hpp"

#include <map>
#include <set>

namespace troupe::navigation {

/// Whether a body may stop, or step aside, on the way.
inline bool is_plain(Move move) {
    return move == Move::walk || move == Move::crouch;
}

/// Names a polygon, or a link by the negative of its place in `Level::links`, counted from 1.
using Stretch = std::int64_t;

/// A point of a path, and the stretch that leads to it from the point before.
struct PathPoint {
    Vector position;
    Move move = Move::walk;
    Polygon polygon = 0; ///< That the point is on, if that is known.
    Stretch stretch = 0;
    LeapStyle style;
    /// To be open before the stretch begins. A ride, or the work at a switch, is there to open it.
    std::optional<Gate> gate;
    const SwitchSpot* spot = nullptr; ///< For `Move::work`.
    bool hurried = false;             ///< A door will not stay open.
    bool exact = false;               ///< There is no room to cut this corner.
};

/// It has both its start and its goal.
using Path = std::vector<PathPoint>;

/// What a body knows beyond the map's file, most of it learnt on one walk.
struct Lessons {
    std::map<Stretch, double> penalties; ///< Units added to stretches that gave trouble.
    std::set<const Switch*> useless_switches;
    std::set<const Machine*> stuck_machines;
    std::set<const Machine*> unlocked_doors;
    /// Gravity is stronger than that at which the leaps were tried.
    bool is_heavy = false;
};

inline double stretch_length(Vector from, const PathPoint& to) {
    return to.move == Move::teleport ? 0 : length(to.position - from);
}

inline double path_length(std::span<const PathPoint> path) {
    double sum = 0;
    for (std::size_t index = 1; index < path.size(); ++index) {
        sum += stretch_length(path[index - 1].position, path[index]);
    }
    return sum;
}

} // namespace troupe::navigation
