#include "commands/stage/change.hpp"

#include <utility>

namespace troupe::commands {

void write(Change& change, Scene& scene) {
    for (RouteEdit& edit : change.routes) {
        edit.before = std::exchange(scene.routes[edit.id], edit.after);
        if (edit.after == routes::Route{}) {
            scene.routes.erase(edit.id);
        }
    }
    for (NpcEdit& edit : change.npcs) {
        edit.before = scene.cast.exchange(edit.number, edit.after);
    }
}

Change replacement(const Scene& from, const Scene& to) {
    Change change{.fresh_start = true};
    for (const auto& [id, route] : from.routes) {
        if (!to.routes.contains(id)) {
            change.routes.push_back({.id = id});
        }
    }
    for (const auto& [id, route] : to.routes) {
        change.routes.push_back({.id = id, .after = route});
    }
    for (const auto& [number, npc] : from.cast.members()) {
        if (!to.cast.contains(number)) {
            change.npcs.push_back({.number = number});
        }
    }
    for (const auto& [number, npc] : to.cast.members()) {
        change.npcs.push_back({.number = number, .after = npc});
    }
    return change;
}

} // namespace troupe::commands
