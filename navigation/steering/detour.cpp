#include "navigation/steering/detour.hpp"

namespace troupe::navigation {

namespace {

constexpr double touching = 2 * body_radius + 1.5;

/// Where the path has left the obstacle behind.
std::optional<Detour> find_rejoining(Vector position, std::span<const PathPoint> ahead,
                                     Vector obstacle) {
    constexpr double step = 8;
    constexpr int most_steps = 32;
    bool has_met = false;
    std::size_t skipped = 0;
    for (int steps = 0; steps < most_steps; ++steps) {
        if (skipped == ahead.size() || !is_plain(ahead[skipped].move)) {
            break;
        }
        position = position + at_most(ahead[skipped].position - position, step);
        const double distance = box_distance(position - obstacle);
        if (has_met && distance > touching + step) {
            return Detour{{position}, skipped};
        }
        has_met = has_met || distance < touching;
        skipped += within(position, ahead[skipped].position, 0.01) ? 1U : 0U;
    }
    return std::nullopt;
}

/// Gives the corners their heights. None if a body cannot go that way.
std::optional<double> try_corners(const Terrain& terrain, Vector position,
                                  std::vector<Vector>& corners, Vector obstacle) {
    double way = 0;
    for (Vector& corner : corners) {
        const double half = std::min(touching, box_distance(obstacle - position) - 0.01);
        const auto end = enters_square(corner - position, obstacle - position, half)
                             ? std::nullopt
                             : terrain.walk(position, corner);
        if (!end) {
            return std::nullopt;
        }
        way += length(*end - position);
        position = corner = *end;
    }
    return way;
}

} // namespace

bool enters_square(Vector move, Vector centre, double half) {
    double enter = 0;
    double leave = 1;
    for (const auto& [step, middle] : {std::pair{move.x, centre.x}, std::pair{move.y, centre.y}}) {
        if (std::abs(step) < 0.001) {
            if (std::abs(middle) >= half) {
                return false;
            }
            continue;
        }
        const double first = (middle - half) / step;
        const double second = (middle + half) / step;
        enter = std::max(enter, std::min(first, second));
        leave = std::min(leave, std::max(first, second));
    }
    return enter < leave;
}

std::optional<Detour> find_sidestep(const Terrain& terrain, Vector position, Vector way) {
    constexpr double past_the_edge = 8;
    const Vector raised = position + up * step_height;
    const Trace bump = terrain.slide(raised, raised + unit(way) * 2);
    const Trace wall = bump.starts_inside || bump.fraction == 1
                           ? terrain.slide(position, position + unit(way) * 2)
                           : bump;
    if (wall.fraction == 1 || wall.starts_inside) {
        return std::nullopt;
    }
    const Vector inward = unit(level(wall.normal)) * -past_the_edge;
    const Vector along = unit(cross(inward, up));
    for (const double reach : {1.5, 3.0, 4.5, 6.0, 8.0, 10.0, 13.0, 16.0, 20.0}) {
        for (const double side : {reach, -reach}) {
            const auto aside = terrain.walk(position, position + along * side);
            if (const auto past = aside ? terrain.walk(*aside, *aside + inward) : std::nullopt) {
                return Detour{{*aside, *past}};
            }
        }
    }
    return std::nullopt;
}

std::optional<Detour> find_detour(const Terrain& terrain, Vector position,
                                  std::span<const PathPoint> ahead, Vector obstacle) {
    constexpr std::array<Vector, 4> corners{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
    const std::optional<Detour> rejoining = find_rejoining(position, ahead, obstacle);
    if (!rejoining) {
        return std::nullopt;
    }
    std::optional<Detour> best;
    double shortest = HUGE_VAL;
    for (std::size_t first = 0; first < corners.size(); ++first) {
        for (const std::size_t turn : {1U, 3U}) {
            std::vector<Vector> round;
            for (std::size_t count = 0; count < 3; ++count) {
                round.push_back(obstacle + corners.at((first + count * turn) % 4) * (touching + 1));
                std::vector<Vector> tried = round;
                tried.push_back(rejoining->corners.front());
                if (const auto way = try_corners(terrain, position, tried, obstacle);
                    way && *way < shortest) {
                    shortest = *way;
                    best = {tried, rejoining->skipped};
                }
            }
        }
    }
    return best;
}

} // namespace troupe::navigation
