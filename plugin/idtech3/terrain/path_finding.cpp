#include "plugin/idtech3/terrain/path_finding.hpp"

namespace troupe::idtech3 {
namespace {

// The areas keep a little clear of walls, and know nothing of lifts and doors to stand on.
std::size_t linked_area_near(const Terrain& terrain, Vector point) {
    for (const double reach : {4.0, 16.0, 40.0, 80.0}) {
        for (const double lift : {0.5, reach, -reach}) {
            for (const Vector direction : compass) {
                const Vector tried = point + direction * reach + up * lift;
                const std::size_t area = terrain.ways().area_at(tried);
                if (!terrain.ways().areas()[area].links.empty() &&
                    (reach <= 16 || terrain.slide(point, tried).fraction > 0.5)) {
                    return area;
                }
            }
        }
    }
    return 0;
}

bool is_on_machine(const Terrain& terrain, Vector point) {
    const Trace down = terrain.slide(point, point - up * 2);
    return down.fraction < 1 && terrain.machinery().model_of(down.entity) != 0;
}

std::optional<Path> path_off_platform(const Terrain& terrain, Vector from, AreaPoint end,
                                      const Penalties& penalties) {
    std::optional<Path> best;
    for (const Vector direction : std::span{compass}.subspan(1)) {
        std::optional<Vector> landing = from;
        for (int steps = 0; steps < 8 && landing && is_on_machine(terrain, *landing); ++steps) {
            landing = terrain.walk(*landing, *landing + direction * 32);
        }
        if (!landing || is_on_machine(terrain, *landing)) {
            continue;
        }
        if (auto path = search(terrain.ways().areas(),
                               {*landing, linked_area_near(terrain, *landing)}, end, penalties)) {
            path->insert(path->begin(), {from});
            if (!best || path_length(*path) < path_length(*best)) {
                best = std::move(path);
            }
        }
    }
    return best;
}

} // namespace

std::optional<Path> find_path(const Terrain& terrain, Vector from, Vector to,
                              const Penalties& penalties) {
    constexpr double farthest_view = 2048;
    const Ways& ways = terrain.ways();
    if (!ways.are_known() ||
        (length(to - from) < farthest_view && terrain.is_in_walkable_view(from, to))) {
        return Path{{from}, {to}};
    }
    if (ways.areas().empty()) {
        return ways.search_mesh(from, to, penalties);
    }
    const AreaPoint start{from, linked_area_near(terrain, from)};
    const AreaPoint end{to, linked_area_near(terrain, to)};
    if (end.area == 0) {
        return std::nullopt;
    }
    auto path = search(ways.areas(), start, end, penalties);
    // The areas put a body on a raised platform at the bottom of its shaft.
    if ((!path || path->at(1).position.z < from.z - 2 * terrain.physics().step_height) &&
        is_on_machine(terrain, from)) {
        if (auto way_off = path_off_platform(terrain, from, end, penalties)) {
            return way_off;
        }
    }
    return path;
}

} // namespace troupe::idtech3
