#include "navigation/map/solids.hpp"

namespace troupe::navigation {
namespace {

constexpr double cell_size = 256;
/// A body stops this far from what it hits, so that its next move starts outside.
constexpr double skin = 0.125;

void for_each_cell(const Box& area, const auto& visit) {
    const auto cell_of = [](double coordinate) {
        return static_cast<std::int64_t>(std::floor(coordinate / cell_size));
    };
    for (std::int64_t x = cell_of(area.low.x); x <= cell_of(area.high.x); ++x) {
        for (std::int64_t y = cell_of(area.low.y); y <= cell_of(area.high.y); ++y) {
            visit(x * 0x10000 + y);
        }
    }
}

/// `from` and `to` are the middle of a box that reaches `extent` each way.
void clip(const Brush& brush, Vector from, Vector to, Vector extent, Solids::Hit& hit) {
    double enters = -1;
    double leaves = 1;
    Vector normal;
    bool started_inside = true;
    for (const Plane& plane : brush.planes) {
        const Vector facing{std::abs(plane.normal.x), std::abs(plane.normal.y),
                            std::abs(plane.normal.z)};
        const double start = plane.height_of(from) - dot(facing, extent);
        const double end = plane.height_of(to) - dot(facing, extent);
        if (start >= 0 && end >= std::min(start, skin) - 1e-9) {
            return;
        }
        started_inside = started_inside && start < 0;
        if (start >= 0 && std::max((start - skin) / (start - end), 0.0) > enters) {
            enters = std::max((start - skin) / (start - end), 0.0);
            normal = plane.normal;
        } else if (start < 0 && end > 0) {
            leaves = std::min(leaves, start / (start - end));
        }
    }
    if (started_inside) {
        hit = {0, {}, true};
    } else if (enters < leaves && enters < hit.fraction) {
        hit = {enters, normal};
    }
}

} // namespace

Solids::Solids(const Map& map) : map_{map} {
    constexpr std::size_t most_entries = 20'000'000;
    std::size_t entries = 0;
    for (std::uint32_t index = 0; index < map.solids.size(); ++index) {
        bounds_.add(map.solids[index].bounds);
        for_each_cell(map.solids[index].bounds, [&](std::int64_t cell) {
            if (++entries > most_entries) {
                throw MapError{"it is too large: its brushes cover too much ground"};
            }
            cells_[cell].push_back(index);
        });
    }
}

std::vector<std::uint32_t> Solids::near(const Box& area) const {
    std::vector<std::uint32_t> indices;
    if (bounds_.empty()) {
        return indices;
    }
    const Box overlap{
        {std::max(area.low.x, bounds_.low.x), std::max(area.low.y, bounds_.low.y)},
        {std::min(area.high.x, bounds_.high.x), std::min(area.high.y, bounds_.high.y)}};
    for_each_cell(overlap, [&](std::int64_t cell) {
        if (const auto found = cells_.find(cell); found != cells_.end()) {
            std::ranges::copy_if(
                found->second, std::back_inserter(indices),
                [&](std::uint32_t index) { return map_.solids[index].bounds.meets(area); });
        }
    });
    std::ranges::sort(indices);
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
    return indices;
}

Box Solids::body_at(Vector feet, double radius) const {
    return {feet - Vector{radius, radius, 0}, feet + Vector{radius, radius, map_.body_height}};
}

Solids::Hit Solids::sweep(Vector from, Vector to, double radius) const {
    const Vector extent{radius, radius, map_.body_height / 2};
    Box area = body_at(from, radius);
    area.add(body_at(to, radius));
    Hit hit;
    for (const std::uint32_t index : near(area.grown({1, 1, 1}))) {
        clip(map_.solids[index], from + up * extent.z, to + up * extent.z, extent, hit);
    }
    return hit;
}

double Solids::clear_share(Vector from, Vector to) const {
    Box area{from, from};
    area.add(to);
    Hit hit;
    for (const std::uint32_t index : near(area.grown({1, 1, 1}))) {
        if (map_.solids[index].opaque) {
            clip(map_.solids[index], from, to, {}, hit);
        }
    }
    return hit.fraction;
}

std::optional<Vector> Solids::floor_under(Vector feet) const {
    const Vector bottom{feet.x, feet.y, -world_edge};
    // A position that was typed by hand may graze the floor or a wall.
    for (const double radius : {body_radius, 4.0}) {
        for (const double lift : {skin, step_height / 2, step_height, origin_height + 1}) {
            const Vector start = feet + up * lift;
            if (const Hit hit = sweep(start, bottom, radius); !hit.started_inside) {
                return start + (bottom - start) * hit.fraction;
            }
        }
    }
    return std::nullopt;
}

Vector Solids::clear_of_walls(Vector feet) const {
    constexpr std::array<Vector, 8> ways{
        {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    const auto fits = [&](Vector point) {
        // A little wider than it is, so that it need not scrape along the wall.
        return !sweep(point + up * step_height, point + up * step_height, body_radius + 0.5)
                    .started_inside;
    };
    if (fits(feet)) {
        return feet;
    }
    for (const double reach : {4.0, 8.0, 12.0}) {
        for (const Vector way : ways) {
            if (fits(feet + way * reach)) {
                return feet + way * reach;
            }
        }
    }
    return feet;
}

bool Solids::is_carried_off(Vector feet) const {
    return std::ranges::any_of(
        map_.carriers, [&](const Box& box) { return box.meets(body_at(feet, body_radius)); });
}

bool Solids::is_in_hazard(Vector feet) const {
    return std::ranges::any_of(
        map_.hazards, [&](const Box& box) { return box.meets(body_at(feet + up * 2, 0)); });
}

} // namespace troupe::navigation
