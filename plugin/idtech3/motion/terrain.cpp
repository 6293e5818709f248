#include "plugin/idtech3/motion/terrain.hpp"

#include "plugin/idtech3/motion/aas_file.hpp"

#include <algorithm>

namespace troupe::idtech3 {
namespace {

constexpr auto compass = std::to_array<Vector>({{0, 0, 0},
                                                {1, 0, 0},
                                                {-1, 0, 0},
                                                {0, 1, 0},
                                                {0, -1, 0},
                                                {0.707, 0.707, 0},
                                                {-0.707, 0.707, 0},
                                                {0.707, -0.707, 0},
                                                {-0.707, -0.707, 0}});

} // namespace

Terrain::Terrain(const Game& game)
    : game_{game}, machinery_{std::make_unique<Machinery>(game, std::vector<MapEntity>{})} {
    if (const auto& numbers = game.dialect().bot_library) {
        if (const BotLibrary library{game.engine(), *numbers}; library.is_expected()) {
            library_.emplace(library);
        }
    }
    if (!library_) {
        turn_to_mesh();
    }
}

void Terrain::turn_to_mesh() {
    library_.reset();
    mesh_.emplace(game_.engine());
}

void Terrain::begin_frame(int milliseconds) {
    // The bot library never gets ready if it refuses the map's file.
    constexpr int longest_wait = 3000;
    effort_ = 0;
    if (mesh_) {
        load();
    } else if (areas_.empty() && !library_->is_ready()) {
        waited_milliseconds_ += milliseconds;
        if (waited_milliseconds_ > longest_wait) {
            turn_to_mesh();
        }
    }
}

bool Terrain::is_busy() const {
    constexpr std::size_t polygons_of_a_frame = 1500;
    return effort_ > polygons_of_a_frame;
}

bool Terrain::load() {
    if (has_navigation()) {
        return true;
    }
    if (mesh_) {
        const Mesh::State state = mesh_->poll();
        has_mesh_ = state == Mesh::State::ready;
        if (has_mesh_) {
            machinery_ = std::make_unique<Machinery>(game_, mesh_->map_entities());
        }
        return state != Mesh::State::building;
    }
    if (!library_->is_ready()) {
        return false;
    }
    areas_ = read_aas(library_->navigation_file());
    machinery_ = std::make_unique<Machinery>(game_, library_->map_entities());
    if (areas_.empty()) {
        game_.engine().print_line("troupe: This map's .aas file is damaged.");
        turn_to_mesh();
    }
    return has_navigation();
}

Trace Terrain::slide(Vector from, Vector to) const {
    return game_.engine().trace_body(from, to, dialect().no_entity, dialect().contents.map_solid);
}

std::size_t Terrain::area_at(Vector point) const {
    const std::size_t area = library_ && !areas_.empty() ? library_->area_at(point) : 0;
    return area < areas_.size() ? area : 0;
}

// The areas keep a little clear of walls, and know nothing of lifts and doors to stand on.
std::size_t Terrain::linked_area_near(Vector point) const {
    for (const double reach : {4.0, 16.0, 40.0, 80.0}) {
        for (const double lift : {0.5, reach, -reach}) {
            for (const Vector direction : compass) {
                const Vector tried = point + direction * reach + up * lift;
                const std::size_t area = area_at(tried);
                if (!areas_[area].links.empty() &&
                    (reach <= 16 || slide(point, tried).fraction > 0.5)) {
                    return area;
                }
            }
        }
    }
    return 0;
}

bool Terrain::is_under_water(Vector point) const {
    const std::size_t area = area_at(point);
    return (area == 0 || areas_[area].liquid) &&
           (game_.engine().contents_at(point) & physics().liquids) != 0;
}

bool Terrain::is_hazard(Vector point) const {
    if (has_mesh_) {
        return mesh_->is_hazard(point);
    }
    const std::size_t area = area_at(point + up);
    return area != 0 && (areas_[area].harmful || areas_[area].carries_off);
}

bool Terrain::is_in_pit(Vector point) const {
    return (game_.engine().contents_at(point) & dialect().contents.pit) != 0;
}

bool Terrain::is_navigable(Vector point) const {
    if (has_mesh_) {
        return mesh_->has_floor(point);
    }
    const std::size_t area = area_at(point);
    return area != 0 && !areas_[area].links.empty();
}

std::optional<Vector> Terrain::footing_below(Vector point, double lowest) const {
    const Trace fall = slide(point, {point.x, point.y, lowest});
    if (fall.start_solid) {
        // Either a shut door, of which the areas know nothing, or room only to crouch.
        return is_navigable(point) ? std::optional{point} : std::nullopt;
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
        if (down.fraction == 1 || down.normal.z < least_floor_normal || is_hazard(down.end)) {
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
    const Vector lowest = dialect().body_lowest + toes;
    const Trace down =
        game_.engine().trace(point + step, point - step * 1.5, lowest, {-lowest.x, -lowest.y, 0},
                             dialect().no_entity, dialect().contents.map_solid);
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

bool Terrain::is_on_machine(Vector point) const {
    const Trace down = slide(point, point - up * 2);
    return down.fraction < 1 && machinery_->model_of(down.entity) != 0;
}

std::optional<Path> Terrain::path_off_platform(Vector from, Place end,
                                               const Penalties& penalties) const {
    std::optional<Path> best;
    for (const Vector direction : std::span{compass}.subspan(1)) {
        std::optional<Vector> landing = from;
        for (int steps = 0; steps < 8 && landing && is_on_machine(*landing); ++steps) {
            landing = walk(*landing, *landing + direction * 32);
        }
        if (!landing || is_on_machine(*landing)) {
            continue;
        }
        if (auto path = search(areas_, {*landing, linked_area_near(*landing)}, end, penalties)) {
            path->insert(path->begin(), {from});
            if (!best || path_length(*path) < path_length(*best)) {
                best = std::move(path);
            }
        }
    }
    return best;
}

std::optional<Path> Terrain::find_path(Vector from, Vector to, const Penalties& penalties) const {
    constexpr double farthest_view = 2048;
    if (!has_navigation() || (length(to - from) < farthest_view && is_in_walkable_view(from, to))) {
        return Path{{from}, {to}};
    }
    if (has_mesh_) {
        return mesh_->find_path(from, to, penalties, effort_);
    }
    const Place start{from, linked_area_near(from)};
    const Place end{to, linked_area_near(to)};
    if (end.area == 0) {
        return std::nullopt;
    }
    auto path = search(areas_, start, end, penalties);
    // The areas put a body on a raised platform at the bottom of its shaft.
    if ((!path || path->at(1).position.z < from.z - 2 * physics().step_height) &&
        is_on_machine(from)) {
        if (auto way_off = path_off_platform(from, end, penalties)) {
            return way_off;
        }
    }
    return path;
}

} // namespace troupe::idtech3
