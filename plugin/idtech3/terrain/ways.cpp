#include "plugin/idtech3/terrain/ways.hpp"

#include "plugin/idtech3/engine/game_folders.hpp"
#include "plugin/idtech3/engine/text.hpp"
#include "plugin/idtech3/terrain/aas_file.hpp"

#include <utility>

namespace troupe::idtech3 {
namespace {

/// The mesh goes by a body's feet.
constexpr Vector feet_to_origin{0, 0, navigation::origin_height};

} // namespace

Ways::Ways(const GameData& game) : game_{game}, machinery_{Machinery{game, {}}} {
    if (const auto& numbers = game.spec().bot_library) {
        library_.emplace(game.engine(), *numbers);
    }
    if (!library_ || !library_->is_expected()) {
        turn_to_mesh();
    }
}

void Ways::begin_frame(int milliseconds) {
    // The bot library never gets ready if it refuses the map's file.
    constexpr int longest_wait = 3000;
    effort_ = 0;
    if (!library_) {
        load();
    } else if (areas_.empty() && !library_->is_ready()) {
        waited_milliseconds_ += milliseconds;
        if (waited_milliseconds_ > longest_wait) {
            turn_to_mesh();
        }
    }
}

bool Ways::load() {
    const auto is_awaited = [&] { return !are_known() && failure_.empty(); };
    if (is_awaited() && !library_) {
        poll_mesh();
    } else if (is_awaited() && library_->is_ready()) {
        areas_ = read_aas(library_->navigation_file());
        machinery_.emplace(game_, library_->map_entities());
        if (areas_.empty()) {
            game_.engine().print_line("troupe: This map's .aas file is damaged.");
            turn_to_mesh();
        }
    }
    return !is_awaited();
}

void Ways::turn_to_mesh() {
    const Engine& engine = game_.engine();
    library_.reset();
    auto map =
        engine.read_file("maps/" + engine.cvar("mapname") + ".bsp", navigation::largest_map + 1);
    if (!map) {
        fail("the map cannot be read");
        return;
    }
    try {
        navigator_.emplace(std::move(*map), game_home(engine) / "troupe" / "meshes");
    } catch (const std::system_error&) {
        fail("there is no thread for it");
    }
}

void Ways::poll_mesh() {
    using Outcome = navigation::Navigator::Outcome;
    const Engine& engine = game_.engine();
    const Outcome outcome = navigator_->outcome();
    if (outcome == Outcome::failed) {
        fail(navigator_->failure());
    } else if (outcome == Outcome::building && !std::exchange(told_of_building_, true)) {
        engine.print_line("troupe: Building this map's mesh. NPCs wait for it before they walk.");
    } else if (outcome == Outcome::ready) {
        mesh_ = &navigator_->level();
        machinery_.emplace(game_, mesh_->map().entities);
        engine.print_line(
            mesh_->is_cached()
                ? "troupe: This map's mesh is ready."
                : "troupe: This map's mesh is ready, but cannot be kept in troupe/meshes.");
    }
}

void Ways::fail(const std::string& cause) {
    failure_ = cause;
    game_.engine().print_line("troupe: This map has no mesh, so NPCs walk straight: " +
                              for_screen(cause, game_.spec()) + ".");
}

bool Ways::is_busy() const {
    constexpr std::size_t polygons_of_a_frame = 1500;
    return effort_ > polygons_of_a_frame;
}

std::size_t Ways::area_at(Vector point) const {
    const std::size_t area = areas_.empty() ? 0 : library_->area_at(point);
    return area < areas_.size() ? area : 0;
}

bool Ways::is_hazard(Vector point) const {
    if (mesh_ != nullptr) {
        const Vector feet = point - feet_to_origin;
        return mesh_->solids().is_in_hazard(feet) || mesh_->solids().is_carried_off(feet);
    }
    const std::size_t area = area_at(point + up);
    return area != 0 && (areas_[area].harmful || areas_[area].carries_off);
}

bool Ways::lead_through(Vector point) const {
    if (mesh_ != nullptr) {
        return mesh_->has_floor(point - feet_to_origin);
    }
    const std::size_t area = area_at(point);
    return area != 0 && !areas_[area].links.empty();
}

std::optional<Path> Ways::search_mesh(Vector from, Vector to, const Penalties& penalties) const {
    auto [path, effort] = mesh_->search(from - feet_to_origin, to - feet_to_origin, penalties);
    effort_ += effort;
    if (path.empty()) {
        return std::nullopt;
    }
    for (PathPoint& point : path) {
        point.position = mesh_->solids().clear_of_walls(point.position) + feet_to_origin;
    }
    path.insert(path.begin(), {from});
    path.back().position = to;
    return path;
}

} // namespace troupe::idtech3
