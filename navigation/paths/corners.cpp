#include "navigation/paths/corners.hpp"

namespace troupe::navigation {

namespace {

/// Away from what the way bends round at `corner`. Zero if it goes straight on.
Vector outward_at(Vector before, Vector corner, Vector after) {
    constexpr double least_bend = 0.002;
    return unit(unit(level(corner - before)) + unit(level(corner - after)), least_bend);
}

/// At most half way across the floor.
Vector margin_at(const Floor& floor, Vector corner, Vector outward) {
    for (const double margin : {8.0, 4.0}) {
        if (floor.footing_near(corner + outward * (2 * margin), {1, 1, step_height})) {
            return outward * margin;
        }
    }
    return {};
}

} // namespace

void widen_corners(const Level& level, std::span<Footing> way) {
    const Floor& floor = level.floor();
    std::vector<Vector> shifts(way.size());
    std::size_t last_corner = 0;
    for (std::size_t index = 1; index < way.size(); ++index) {
        const Vector start = way[last_corner].point;
        const Vector point = way[index].point;
        const auto next = std::ranges::find_if(way.subspan(index), [&](const Footing& later) {
            return !within(later.point, point, 0.5);
        });
        if (next != way.end()) {
            const Vector outward = outward_at(start, point, next->point);
            if (outward == Vector{}) {
                continue;
            }
            shifts[index] = margin_at(floor, point, outward);
        }
        // The points between two corners stay on the line that joins them.
        const double whole = std::max(length(point - start), 1.0);
        for (std::size_t between = last_corner + 1; between < index; ++between) {
            const double share = std::min(length(way[between].point - start) / whole, 1.0);
            shifts[between] = shifts[last_corner] * (1 - share) + shifts[index] * share;
        }
        last_corner = index;
    }
    const auto bears = [&](const Footing& footing) {
        return std::ranges::any_of(level.gates_of(footing.polygon), &Gate::bears);
    };
    for (std::size_t index = 1; index + 1 < way.size(); ++index) {
        // A body waits at the rim of a deck, and no nearer.
        const bool stays = bears(way[index]) || bears(way[index - 1]);
        way[index].point =
            level.solids().clear_of_walls(way[index].point + (stays ? Vector{} : shifts[index]));
    }
}

} // namespace troupe::navigation
