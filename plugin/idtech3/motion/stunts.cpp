#include "plugin/idtech3/motion/stunts.hpp"

#include "plugin/idtech3/motion/directions.hpp"

#include <algorithm>

namespace troupe::idtech3::stunts {
namespace {

constexpr double fastest_leap = 420;

/// Until the body has come down to `rise` above where it is, or to its peak if that is lower.
double flight_time(double upward_speed, double rise, double gravity) {
    const double square = upward_speed * upward_speed - 2 * gravity * rise;
    return std::max(0.05, (upward_speed + std::sqrt(std::max(0.0, square))) / gravity);
}

Vector at_most(Vector velocity, double speed) {
    return unit(velocity) * std::min(length(velocity), speed);
}

Stride approach(const Stance& stance, Vector target, double speed) {
    constexpr double near_enough = 4;
    constexpr double eagerness = 8;
    const Vector gap = level(target - stance.position);
    return {.velocity = length(gap) < near_enough ? Vector{} : at_most(gap * eagerness, speed)};
}

/// Walks if it can, and jumps a gap or a sill if it must.
Stride cross(const Stance& stance, Vector target, double speed, const Terrain& terrain) {
    const Vector ahead = stance.position + at_most(level(target - stance.position), 16);
    if (stance.grounded && !terrain.walk(stance.position, ahead)) {
        return leap(stance, target, terrain.physics());
    }
    return approach(stance, target, speed);
}

} // namespace

Stride leap(const Stance& stance, Vector end, const Physics& physics) {
    // Links end on the very brink.
    constexpr double margin = 12;
    const Vector gap = end - stance.position;
    const double time = flight_time(physics.jump_speed, gap.z, stance.gravity);
    const Vector way = level(gap) + unit(level(gap)) * margin;
    return {.velocity = at_most(way * (1 / time), fastest_leap), .jump = true};
}

Stride vault(const Stance& stance, Vector end, const Physics& physics) {
    constexpr double clearance = 24;
    const Vector gap = end - stance.position;
    const double least_time = length(level(gap)) / fastest_leap;
    // The game lifts a body over a ledge that is a step too high.
    const double usual_rise =
        physics.jump_speed * physics.jump_speed / (2 * stance.gravity) + physics.step_height;
    if (gap.z <= usual_rise &&
        least_time <= flight_time(physics.jump_speed, gap.z, stance.gravity)) {
        return leap(stance, end, physics);
    }
    const double upward = std::max(std::sqrt(2 * stance.gravity * std::max(gap.z + clearance, 0.0)),
                                   stance.gravity * least_time / 2 +
                                       std::min(gap.z, 0.0) / std::max(least_time, 0.05));
    return {.velocity = level(gap) * (1 / flight_time(upward, gap.z, stance.gravity)) + up * upward,
            .thrown = true};
}

Stride fly(const Stance& stance, Vector end) {
    const Vector gap = end - stance.position;
    return {.velocity = level(gap) * (1 / flight_time(stance.velocity.z, gap.z, stance.gravity))};
}

Stride step_off(const Stance& stance, Vector start, Vector end, double speed) {
    constexpr double gentle = 100;
    const Vector way = level(end - start);
    const double needed = length(way) / flight_time(0, end.z - start.z, stance.gravity);
    const Vector beyond = end + unit(way) * 16;
    return {.velocity = unit(level(beyond - stance.position)) *
                        std::clamp(needed, std::min(speed, gentle), fastest_leap)};
}

Stride climb_out(const Stance& stance, Vector start, Vector end) {
    const Vector beyond = end + unit(level(end - start)) * 16;
    return {.velocity = (unit(level(beyond - stance.position)) + up) * running_speed};
}

Stride ride(const Stance& stance, Vector start, const PathPoint& end, double speed,
            const Terrain& terrain) {
    constexpr double widest_gap = 64;
    constexpr double highest_sill = 34;
    const auto platform = terrain.machinery().box_of(end.model);
    if (!platform) {
        return {};
    }
    const Vector deck{platform->centre().x, platform->centre().y,
                      platform->high.z - terrain.spec().body_lowest.z};
    const auto is_alongside = [&](Vector point, double below, double above) {
        return length(level(platform->nearest_to(point) - point)) < widest_gap &&
               deck.z > point.z - below && deck.z < point.z + above;
    };
    // Platforms do not wait for those who stroll.
    const double brisk = std::max(speed, running_speed);
    if (terrain.machinery().model_of(stance.ground_entity) == end.model) {
        const bool level_with_end = std::abs(deck.z - end.position.z) < highest_sill;
        return is_alongside(end.position, highest_sill, widest_gap) ||
                       (level_with_end &&
                        terrain.is_in_walkable_view(stance.position, end.position))
                   ? cross(stance, end.position, brisk, terrain)
                   : approach(stance, deck, brisk);
    }
    if (length(end.position - stance.position) < length(start - stance.position) &&
        stance.position.z > end.position.z - highest_sill) {
        return cross(stance, end.position, speed, terrain);
    }
    if (is_alongside(start, widest_gap, highest_sill) || stance.in_flight()) {
        return cross(stance, deck, brisk, terrain);
    }
    return approach(stance, start, speed);
}

} // namespace troupe::idtech3::stunts
