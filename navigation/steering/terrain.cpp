#include "navigation/steering/terrain.hpp"

#include "base/text.hpp"

namespace troupe::navigation {

void Terrain::use(const Level* level) {
    level_ = level;
    awaits_mesh_ = false;
    for (const Machine& machine :
         level != nullptr ? level->map().machines : std::span<const Machine>{}) {
        if (machine.needs_unlocking) {
            locked_doors_.push_back(&machine);
        }
    }
}

void Terrain::begin_frame(Budget budget) {
    budget_ = for_looks_ = budget;
    for (const Machine* door : locked_doors_) {
        if (!unlocked_doors_.contains(door) && state_of(*door, world_) != rest_of(*door)) {
            unlocked_doors_.insert(door);
        }
    }
}

void Terrain::note_fired(std::string_view name) {
    for (const Machine* door : locked_doors_) {
        if (lower_case(door->name) == lower_case(name)) {
            unlocked_doors_.insert(door);
        }
    }
}

Lessons Terrain::with_common(Lessons lessons) const {
    lessons.unlocked_doors = unlocked_doors_;
    lessons.is_heavy = level_ != nullptr && world_.gravity() > level_->map().gravity * 1.02;
    return lessons;
}

const Machine* Terrain::machine(int model) const {
    return level_ != nullptr ? level_->machine(model) : nullptr;
}

bool Terrain::is_hazard(Vector position) const {
    return level_ != nullptr && (level_->solids().is_in_hazard(position) ||
                                 level_->solids().carrier_at(position, 2) != nullptr);
}

bool Terrain::has_floor(Vector position) const {
    return level_ != nullptr && level_->floor().footing_near(position, {2, 2, step_height});
}

Vector Terrain::standing_room_near(Vector position) const {
    // It is set down this far, so that it does not appear in mid-jump.
    constexpr double short_drop = 24;
    for (const double lift : placing_lifts) {
        const Vector tried = position + up * lift;
        const Trace drop = slide(tried, tried - up * short_drop);
        if (!drop.starts_inside) {
            return drop.fraction < 1 ? drop.end : position + up * (lift == 1 ? 0 : lift);
        }
    }
    return position;
}

std::optional<Vector> Terrain::footing_below(Vector point, double lowest) const {
    const Trace fall = slide(point, {point.x, point.y, lowest});
    if (fall.starts_inside) {
        // Either a shut door, or room only to crouch.
        return has_floor(point) ? std::optional{point} : std::nullopt;
    }
    if (fall.ends_on_floor()) {
        return fall.end;
    }
    return world_.is_liquid(point) ? std::optional{point} : std::nullopt;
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
    // The deck of a lift that is elsewhere just now.
    return has_floor(goal) ? std::optional{goal} : std::nullopt;
}

std::optional<Vector> Terrain::walk(Vector from, Vector to, Tread tread) const {
    constexpr double longest_stride = 24;
    const Vector way = level(to - from);
    const int strides = static_cast<int>(length(way) / longest_stride) + 1;
    const Vector stride = way * (1.0 / strides);
    const Vector step = up * step_height;
    Vector position = from;
    for (int taken = 0; taken < strides; ++taken) {
        Trace ahead = slide(position + step, position + step + stride);
        // Under a ceiling that leaves no room for a step.
        ahead = ahead.is_clear() ? ahead : slide(position, position + stride);
        if (!ahead.is_clear()) {
            return std::nullopt;
        }
        const Trace down = slide(ahead.end, position + stride - step * 1.2);
        const Machine* deck = machine(down.machine);
        if (!down.ends_on_floor() || is_hazard(down.end) ||
            (deck != nullptr && deck->stops.size() > 1 &&
             slide(from, from - step).machine != down.machine)) {
            return std::nullopt;
        }
        position = down.end;
        if (tread == Tread::firm && taken + 1 < strides &&
            world_.trace(position, position - step * 2, body_shape(origin_height, 2)).is_clear()) {
            return std::nullopt;
        }
    }
    return position;
}

bool Terrain::is_in_walkable_view(Vector from, Vector to, Tread tread) const {
    const auto end = walk(from, to, tread);
    return end && std::abs(end->z - to.z) <= step_height;
}

std::optional<Vector> Terrain::floor_at(Vector point) const {
    constexpr double toes = 3;
    const Vector step = up * step_height;
    const Trace down = world_.trace(point + step, point - step * 1.5,
                                    body_shape(origin_height, body_radius - toes));
    if (down.starts_inside) {
        return up;
    }
    return down.ends_on_floor() ? std::optional{down.normal} : std::nullopt;
}

bool Terrain::is_over_drop(Vector point) const {
    const Vector step = up * step_height;
    const Trace down = slide(point + step, point - step * 2);
    return !down.starts_inside && !down.ends_on_floor();
}

bool Terrain::is_shut(Polygon polygon) const {
    return std::ranges::any_of(level_->gates_of(polygon), [&](const Gate& gate) {
        return !gate.is_open(world_) && (!gate.bears || gate.open == 0);
    });
}

std::optional<Footing> Terrain::way_down(Vector position) const {
    constexpr double step_off = 40;
    constexpr double deepest = 512;
    std::optional<Footing> highest;
    for (const Vector direction : compass) {
        const Trace out = slide(position, position + direction * step_off);
        const Trace fall = slide(out.end, out.end - up * deepest);
        const auto footing = out.is_clear() && fall.ends_on_floor()
                                 ? level_->floor().footing_near(fall.end, {4, 4, step_height})
                                 : std::nullopt;
        if (footing && (!highest || footing->point.z > highest->point.z)) {
            highest = footing;
        }
    }
    return highest;
}

std::optional<Footing> Terrain::onto_mesh(Vector position) const {
    if (level_ == nullptr) {
        return std::nullopt;
    }
    const Floor& floor = level_->floor();
    // A swimmer's ways lead along the bottom.
    if (world_.is_liquid(position - up * 20)) {
        position = slide(position, position - up * 2048).end;
    }
    // A polygon in a shut door reaches to both its sides.
    const auto near = [&](Vector point, Vector reach) {
        const auto found = floor.footing_near(point, reach);
        return found && is_shut(found->polygon)
                   ? floor.footing_near(point, {32, 32, reach.z}, open_floor | low_floor)
                   : found;
    };
    if (const auto beneath = near(position, {12, 12, origin_height})) {
        return beneath;
    }
    // The nearest may be beyond a thin wall, or a gap.
    for (const double reach : {0.0, 32.0, 72.0, 144.0}) {
        for (const Vector direction : std::span{compass}.first(reach == 0 ? 1 : compass.size())) {
            const auto found = near(position + direction * reach, {32, 32, 32});
            if (found &&
                is_in_walkable_view(position, level_->solids().clear_of_walls(found->point))) {
                return found;
            }
        }
    }
    const auto below = way_down(position);
    return below ? below : floor.footing_near(position, {48, 48, 64});
}

} // namespace troupe::navigation
