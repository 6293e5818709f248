#include "server_stub/world/terrain.hpp"

#include "navigation/level.hpp"
#include "navigation/map/sight.hpp"
#include "navigation/simulation/simulation.hpp"
#include "navigation/steering/measure.hpp"

namespace troupe::server_stub {
namespace {

/// Without a map, whoever is on foot stands on a floor of their own height. It hides them from
/// someone who fits beneath it, unless the two are far enough apart to be on one flight of stairs.
bool is_a_storey_above(Figure upper, Figure lower) {
    constexpr double body_height = 56;
    const double rise = upper.position.z - lower.position.z;
    return !upper.flies && rise > body_height &&
           distance_across(upper.position, lower.position) < 2 * rise;
}

} // namespace

double length_of(Vector from, const Path& path) {
    double length = 0;
    for (const auto& [to, at_once] : path) {
        length += at_once ? 0 : distance_across(from, to);
        from = to;
    }
    return length;
}

void Terrain::change_to(std::shared_ptr<const navigation::Level> level) {
    simulation_ = level ? std::make_shared<navigation::Simulation>(*level) : nullptr;
    level_ = std::move(level);
    remove_walls();
}

void Terrain::add_wall(Vector corner, Vector opposite) {
    walls_.add(corner, opposite);
    ++revision_;
}

void Terrain::remove_walls() {
    walls_.clear();
    ++revision_;
}

std::optional<Path> Terrain::find_path(Vector from, Vector to) const {
    Path path;
    if (is_plain()) {
        for (const Vector corner : walls_.way_round(from, to).value_or(std::vector<Vector>{})) {
            path.push_back({corner});
        }
    } else if (const auto steps = navigation::measure::path(simulation_->terrain(), from, to)) {
        for (const navigation::PathPoint& step : *steps) {
            const Vector start = path.empty() ? from : path.back().to;
            path.push_back({step.position, step.move == navigation::Move::teleport});
            if (!path.back().at_once && walls_.trace(start, path.back().to) < 1) {
                return std::nullopt;
            }
        }
    }
    return path.empty() ? std::nullopt : std::optional{std::move(path)};
}

std::string Terrain::obstacle(Vector from, Vector to) const {
    if (is_plain() || find_path(from, to)) {
        return "";
    }
    const std::string named = navigation::measure::obstacle(simulation_->terrain(), from, to);
    return named.empty() ? "a wall of the script's" : named;
}

std::optional<double> Terrain::drop_at(Vector point) const {
    if (walls_.contain(point)) {
        return std::nullopt;
    }
    if (is_plain()) {
        return point.z;
    }
    const auto floor = navigation::measure::landing(simulation_->terrain(), point);
    if (!floor) {
        return std::nullopt;
    }
    const bool unsafe =
        simulation_->terrain().is_hazard(*floor) || level_->solids().is_in_pit(*floor);
    return unsafe ? navigation::world_edge : point.z - floor->z;
}

Vector Terrain::footing(Vector point) const {
    const auto drop = is_plain() ? std::nullopt : drop_at(point);
    return {point.x, point.y,
            point.z - (drop && std::abs(*drop) < navigation::world_edge / 2 ? *drop : 0)};
}

double Terrain::trace(Vector from, Vector to) const {
    // A step is not in the way.
    const Vector lift = navigation::up * navigation::step_height;
    return std::min(
        walls_.trace(from, to),
        is_plain()
            ? 1
            : level_->solids().trace(from + lift, to + lift, level_->solids().body()).fraction);
}

bool Terrain::in_sight(Figure one, Figure other) const {
    if (walls_.clear_share(one.position, other.position) < 1) {
        return false;
    }
    if (is_plain()) {
        return !is_a_storey_above(one, other) && !is_a_storey_above(other, one);
    }
    return navigation::in_sight(
        one.position, other.position, level_->solids().body().high.z,
        [&](Vector from, Vector to) { return level_->solids().clear_share(from, to); });
}

Vector Terrain::entrance() const {
    const auto points = is_plain() ? std::vector<Vector>{} : level_->map().spawn_points();
    return points.empty() ? Vector{} : footing(points.front());
}

} // namespace troupe::server_stub
