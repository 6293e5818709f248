#include "plugin/idtech3/terrain/measure.hpp"

#include "plugin/idtech3/terrain/path_finding.hpp"

namespace troupe::idtech3::measure {
namespace {

/// More than the height of any map.
constexpr double bottomless = 131072;

/// Where a body that is put at `position` comes to rest. None inside a wall.
std::optional<Vector> landing(const Terrain& terrain, Vector position) {
    // A swimmer at the surface has only its legs in the water.
    if (terrain.is_under_water(position - up * 20) &&
        !terrain.slide(position, position).start_solid) {
        return position;
    }
    for (const double lift : placing_lifts) {
        const Vector tried = position + up * lift;
        const Trace fall = terrain.slide(tried, tried - up * bottomless);
        if (!fall.start_solid) {
            return fall.end;
        }
    }
    // A shut door, or room only to crouch.
    return terrain.ways().lead_through(position + up) ? std::optional{position} : std::nullopt;
}

} // namespace

Measure drop(Terrain& terrain, Vector position) {
    if (!terrain.ways().load()) {
        return {TROUPE_NOT_YET};
    }
    const auto end = landing(terrain, position);
    if (!end) {
        return {TROUPE_NO};
    }
    const bool unsafe = terrain.ways().is_hazard(*end) || terrain.is_in_pit(*end);
    return {TROUPE_YES, unsafe ? bottomless : position.z - end->z};
}

Measure path(Terrain& terrain, Vector from, Vector to) {
    if (!terrain.ways().load()) {
        return {TROUPE_NOT_YET};
    }
    const auto near_start = terrain.footing_near(from);
    const auto start = near_start ? near_start : landing(terrain, from);
    const auto end = terrain.footing_near(to);
    if (!start || !end) {
        return {TROUPE_NO};
    }
    // A body that walks straight may still get there, by sliding along a wall or by falling.
    if (!terrain.ways().are_known() && !terrain.is_in_walkable_view(*start, *end)) {
        return {TROUPE_UNSUPPORTED};
    }
    const auto found = find_path(terrain, *start, *end, {});
    return found ? Measure{TROUPE_YES, path_length(*found)} : Measure{TROUPE_NO};
}

} // namespace troupe::idtech3::measure
