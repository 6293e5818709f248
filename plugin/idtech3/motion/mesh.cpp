#include "plugin/idtech3/motion/mesh.hpp"

#include "plugin/idtech3/engine/game_module.hpp"
#include "plugin/idtech3/text.hpp"

#include <dlfcn.h>

#include <utility>

namespace troupe::idtech3 {
namespace {

Travel travel_of(navigation::Travel travel) {
    switch (travel) {
    case navigation::Travel::walk:
        break;
    case navigation::Travel::drop:
        return Travel::drop;
    case navigation::Travel::jump:
        return Travel::jump;
    case navigation::Travel::swim:
        return Travel::climb_out;
    case navigation::Travel::lift:
        return Travel::ride;
    case navigation::Travel::jump_pad:
        return Travel::jump_pad;
    case navigation::Travel::teleport:
        return Travel::teleport;
    }
    return Travel::walk;
}

} // namespace

Mesh::Mesh(const Engine& engine) : engine_{engine} {
    // It is never closed, since its thread may outlast the map.
    const std::string path = shim_folder() + "/troupe-navigation/navigator.so";
    void* library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    const auto start = reinterpret_cast<navigation::StartNavigator>(
        library != nullptr ? dlsym(library, navigation::start_navigator_name) : nullptr);
    if (start == nullptr) {
        fail(std::string{dlerror()} + ". troupe-install puts that in place");
        return;
    }
    const auto map =
        engine.read_file("maps/" + engine.cvar("mapname") + ".bsp", navigation::largest_map + 1);
    if (map) {
        const std::string cache = game_home(engine) + "/troupe/meshes";
        navigator_.reset(start(map->data(), map->size(), cache.c_str()));
    }
    if (!navigator_) {
        fail(map ? "there is no memory or thread for it" : "the map cannot be read");
    }
}

void Mesh::fail(const std::string& cause) {
    state_ = State::failed;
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
    } else if (outcome == Outcome::ready || outcome == Outcome::ready_but_not_kept) {
        state_ = State::ready;
        engine_.print_line(
            outcome == Outcome::ready
                ? "troupe: This map's mesh is ready."
                : "troupe: This map's mesh is ready, but cannot be kept in troupe/meshes.");
    }
    return state_;
}

std::vector<MapEntity> Mesh::map_entities() const {
    std::vector<MapEntity> entities(navigator_->entity_count());
    for (std::size_t index = 0; index < entities.size(); ++index) {
        entities[index] =
            map_entity_from([&](const char* key) { return navigator_->entity_value(index, key); });
    }
    return entities;
}

std::optional<Path> Mesh::find_path(Vector from, Vector to, const Penalties& penalties,
                                    std::size_t& effort) const {
    std::vector<navigation::Penalty> dearer;
    for (const auto& [link, units] : penalties) {
        dearer.push_back({static_cast<navigation::Polygon>(link), units});
    }
    const navigation::Navigator::Way way = navigator_->find_way(feet_of(from), feet_of(to), dearer);
    effort += way.effort;
    if (way.steps.empty()) {
        return std::nullopt;
    }
    Path path{{from}};
    for (const navigation::Step& step : way.steps) {
        const Vector origin =
            from_plugin({step.to.x, step.to.y, step.to.z + navigation::origin_height});
        path.push_back(
            {origin, travel_of(step.travel), static_cast<int>(step.polygon), step.model});
    }
    path.back().position = to;
    return path;
}

} // namespace troupe::idtech3
