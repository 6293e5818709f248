#include "plugin/idtech3/motion/mesh.hpp"

#include "plugin/idtech3/engine/game_folders.hpp"
#include "plugin/idtech3/engine/text.hpp"

#include <utility>

namespace troupe::idtech3 {

Mesh::Mesh(const Engine& engine) : engine_{engine} {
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

void Mesh::fail(const std::string& cause) {
    state_ = State::failed;
    failure_ = cause;
    engine_.print_line("troupe: This map has no mesh, so NPCs walk straight: " +
                       for_screen(cause, engine_.dialect()) + ".");
}

Mesh::State Mesh::poll() {
    using Outcome = navigation::Navigator::Outcome;
    if (state_ != State::building) {
        return state_;
    }
    const Outcome outcome = navigator_->outcome();
    if (outcome == Outcome::failed) {
        fail(navigator_->failure());
    } else if (outcome == Outcome::building && !std::exchange(announced_, true)) {
        engine_.print_line("troupe: Building this map's mesh. NPCs wait for it before they walk.");
    } else if (outcome == Outcome::ready) {
        state_ = State::ready;
        engine_.print_line(
            level().is_cached()
                ? "troupe: This map's mesh is ready."
                : "troupe: This map's mesh is ready, but cannot be kept in troupe/meshes.");
    }
    return state_;
}

std::vector<MapEntity> Mesh::map_entities() const {
    std::vector<MapEntity> entities;
    for (const auto& entity : level().map().entities) {
        entities.push_back(map_entity_from([&](const char* key) {
            const auto found = entity.values.find(key);
            return found != entity.values.end() ? found->second : "";
        }));
    }
    return entities;
}

std::optional<Path> Mesh::find_path(Vector from, Vector to, const Penalties& penalties,
                                    std::size_t& effort) const {
    const navigation::Search way = level().search(feet_of(from), feet_of(to), penalties);
    effort += way.effort;
    if (way.steps.empty()) {
        return std::nullopt;
    }
    Path path{{from}};
    for (PathPoint point : way.steps) {
        point.position =
            level().solids().clear_of_walls(point.position) + up * navigation::origin_height;
        path.push_back(point);
    }
    path.back().position = to;
    return path;
}

} // namespace troupe::idtech3
