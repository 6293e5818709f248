#include "navigation/map/solids.hpp"

namespace troupe::navigation {

namespace {

std::int64_t cell_of(double coordinate) {
    constexpr double cell_size = 128;
    return static_cast<std::int64_t>(std::floor(coordinate / cell_size));
}

std::int64_t key_of(std::int64_t x, std::int64_t y) {
    return x * 0x10000 + y;
}

void for_each_cell(const Box& area, const auto& visit) {
    for (std::int64_t x = cell_of(area.low.x); x <= cell_of(area.high.x); ++x) {
        for (std::int64_t y = cell_of(area.low.y); y <= cell_of(area.high.y); ++y) {
            visit(key_of(x, y));
        }
    }
}

bool any_meets(const std::vector<Box>& boxes, const Box& area) {
    return std::ranges::any_of(boxes, [&](const Box& box) { return box.meets(area); });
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

void Solids::for_each_near(const Box& area, const auto& visit) const {
    if (!bounds_.meets(area)) {
        return;
    }
    const Box overlap{bounds_.nearest_to(area.low), bounds_.nearest_to(area.high)};
    for_each_cell(overlap, [&](std::int64_t cell) {
        const auto found = cells_.find(cell);
        if (found == cells_.end()) {
            return;
        }
        for (const std::uint32_t index : found->second) {
            const Box& box = map_.solids[index].bounds;
            // A solid in many cells counts in the first that it shares with the area.
            if (box.meets(area) && cell == key_of(cell_of(std::max(box.low.x, overlap.low.x)),
                                                  cell_of(std::max(box.low.y, overlap.low.y)))) {
                visit(index);
            }
        }
    });
}

std::vector<std::uint32_t> Solids::brushes_near(const Box& area) const {
    std::vector<std::uint32_t> indices;
    for_each_near(area, [&](std::uint32_t index) { indices.push_back(index); });
    return indices;
}

void Solids::meet(Sweep& sweep) const {
    for_each_near(sweep.area(), [&](std::uint32_t index) { sweep.meet(map_.solids[index]); });
}

Trace Solids::trace(Vector from, Vector to, const Box& shape) const {
    Sweep sweep{from, to, shape};
    meet(sweep);
    return sweep.result();
}

double Solids::clear_share(Vector from, Vector to) const {
    Sweep sweep{from, to, {{}, {}}};
    for_each_near(sweep.area(), [&](std::uint32_t index) {
        if (map_.solids[index].opaque) {
            sweep.meet(map_.solids[index]);
        }
    });
    return sweep.result().fraction;
}

Vector Solids::clear_of_walls(Vector position) const {
    constexpr std::array<Vector, 8> ways{
        {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    // A little wider than it is, so that it need not scrape along the wall.
    Box trunk = body(body_radius + 0.5);
    trunk.low.z += step_height;
    trunk.high.z -= 4;
    if (has_room(position, trunk)) {
        return position;
    }
    for (const double reach : {4.0, 8.0, 12.0}) {
        for (const Vector way : ways) {
            if (has_room(position + way * reach, trunk)) {
                return position + way * reach;
            }
        }
    }
    return position;
}

const Carrier* Solids::carrier_at(Vector position, double margin) const {
    const Box area = body().moved(position).grown({margin, margin, margin});
    const auto found = std::ranges::find_if(map_.carriers, [&](const Carrier& carrier) {
        if (!carrier.box.meets(area)) {
            return false;
        }
        Sweep sweep{{}, {}, area};
        for (const Brush& brush : carrier.brushes) {
            sweep.meet(brush);
        }
        return sweep.result().starts_inside;
    });
    return found != map_.carriers.end() ? &*found : nullptr;
}

bool Solids::is_in_hazard(Vector position) const {
    return any_meets(map_.hazards, body(0).moved(position + up * 2));
}

bool Solids::is_in_pit(Vector point) const {
    return any_meets(map_.pits, {point, point});
}

bool Solids::is_water(Vector point) const {
    return any_meets(map_.waters, {point, point});
}

} // namespace troupe::navigation
