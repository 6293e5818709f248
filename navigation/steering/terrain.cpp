#include "plugin/idtech3/terrain/terrain.hpp"

namespace troupe::idtech3 {

Trace Terrain::slide(Vector from, Vector to) const {
    return game_.engine().trace_body(from, to, spec().no_entity);
}

bool Terrain::is_under_water(Vector point) const {
    const std::size_t area = ways_.area_at(point);
    return (area == 0 || ways_.areas()[area].liquid) &&
           (game_.engine().contents_at(point) & physics().liquids) != 0;
}

bool Terrain::is_in_pit(Vector point) const {
    return (game_.engine().contents_at(point) & spec().contents.pit) != 0;
}

std::optional<Vector> Terrain::footing_below(Vector point, double lowest) const {
    const Trace fall = slide(point, {point.x, point.y, lowest});
    if (fall.start_solid) {
        // Either a shut door, of which the areas know nothing, or room only to crouch.
        return ways_.lead_through(point) ? std::optional{point} : std::nullopt;
    }
    if (fall.fraction < 1 && fall.normal.z >= least_floor_normal) {
        return fall.end;
    }
    return is_under_water(point) ? std::optional{point} : std::nullopt;
}

std::optional<Vector> Terrain::footing_near(Vector goal) const {
    // Just inside what the plugin counts as having arrived.
    constexpr double across = 15.4;
    constexpr double height = 47.5;
    for (const double reach : {0.0, across / 2, across}) {
        for (const Vector direction : std::span{compass}.first(reach == 0 ? 1 : compass.size())) {
            for (const double lift : {0.5, 12.0, 25.0, height, -16.0, -32.0}) {
                const Vector tried = goal + direction * reach + up * lift;
                if (const auto footing = footing_below(tried, goal.z - height)) {
                    return footing;
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<Vector> Terrain::walk(Vector from, Vector to) const {
    constexpr double longest_stride = 24;
    const Vector way = level(to - from);
    const int strides = static_cast<int>(length(way) / longest_stride) + 1;
    const Vector stride = way * (1.0 / strides);
    const Vector step = up * physics().step_height;
    Vector position = from;
    for (int taken = 0; taken < strides; ++taken) {
        const Trace ahead = slide(position + step, position + step + stride);
        if (ahead.start_solid || ahead.fraction < 1) {
            return std::nullopt;
        }
        const Trace down = slide(ahead.end, ahead.end - step * 2.2);
        if (down.fraction == 1 || down.normal.z < least_floor_normal || ways_.is_hazard(down.end)) {
            return std::nullopt;
        }
        position = down.end;
    }
    return position;
}

bool Terrain::is_in_walkable_view(Vector from, Vector to) const {
    const auto end = walk(from, to);
    return end && std::abs(end->z - to.z) <= physics().step_height;
}

std::optional<Vector> Terrain::floor_at(Vector point) const {
    constexpr Vector toes{3, 3, 0};
    const Vector step = up * physics().step_height;
    const Vector lowest = spec().body_lowest + toes;
    const Trace down =
        game_.engine().trace(point + step, point - step * 1.5, lowest, {-lowest.x, -lowest.y, 0},
                             spec().no_entity, spec().contents.map_solid);
    if (down.start_solid) {
        return up;
    }
    return down.fraction < 1 && down.normal.z >= least_floor_normal ? std::optional{down.normal}
                                                                    : std::nullopt;
}

bool Terrain::is_over_drop(Vector point) const {
    const Vector step = up * physics().step_height;
    const Trace down = slide(point + step, point - step * 2);
    return !down.start_solid && (down.fraction == 1 || down.normal.z < least_floor_normal);
}

} // namespace troupe::idtech3
