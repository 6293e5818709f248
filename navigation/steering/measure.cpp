#include "navigation/steering/measure.hpp"

#include "navigation/paths/obstacle.hpp"
#include "navigation/steering/path_finding.hpp"

#include <limits>

namespace troupe::navigation {

namespace measure {
namespace {

std::optional<Vector> start_near(const Terrain& terrain, Vector position) {
    const auto near = terrain.footing_near(position);
    return near ? near : landing(terrain, position);
}

} // namespace

std::optional<Vector> landing(const Terrain& terrain, Vector position) {
    if (terrain.world().bears_swimmer(position, false) &&
        !terrain.slide(position, position).starts_inside) {
        return position;
    }
    for (const double lift : placing_lifts) {
        const Vector tried = position + up * lift;
        const Trace fall = terrain.slide(tried, tried - up * world_edge);
        if (!fall.starts_inside) {
            return fall.end;
        }
    }
    // A shut door, or room only to crouch.
    return terrain.has_floor(position + up) ? std::optional{position} : std::nullopt;
}

std::optional<Path> path(const Terrain& terrain, Vector from, Vector to) {
    const auto start = start_near(terrain, from);
    const auto end = terrain.footing_near(to);
    if (!start || !end) {
        return std::nullopt;
    }
    const Level* level = terrain.mesh();
    const Carrier* carrier = level != nullptr ? level->solids().carrier_at(*start) : nullptr;
    Stance stance{.position = *start, .grounded = carrier == nullptr};
    if (carrier != nullptr) {
        stance.position = carrier->exit ? carrier->exit->position : *start;
        stance.teleported = carrier->exit.has_value();
        stance.launched = !stance.teleported;
    }
    Budget budget = std::numeric_limits<Budget>::max();
    PathFinding finding{terrain, stance, *end, {}, budget};
    finding.resume(budget);
    return finding.take_path();
}

std::string obstacle(const Terrain& terrain, Vector from, Vector to) {
    if (terrain.mesh() == nullptr || path(terrain, from, to)) {
        return "";
    }
    const auto on_mesh = [&](std::optional<Vector> position) {
        return position ? terrain.onto_mesh(*position) : std::nullopt;
    };
    const auto start = on_mesh(start_near(terrain, from));
    const auto end = on_mesh(terrain.footing_near(to));
    if (!start || !end) {
        return "the lack of a safe floor at " + coordinates_of(start ? to : from);
    }
    const Vector rise = terrain.footing_near(to).value_or(to) - end->point;
    return rise.z > 2 * step_height ? describe_rise(end->point, rise.z)
                                    : describe_obstacle(*terrain.mesh(), terrain.world(), *start,
                                                        *end, terrain.with_common({}));
}

} // namespace measure

} // namespace troupe::navigation
