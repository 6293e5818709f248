#include "commands/stage/change.hpp"

#include <utility>

namespace troupe::commands {
namespace {

routes::Route exchange(routes::Routes& all, routes::RouteId id, routes::Route route) {
    const bool in_use = route != routes::Route{};
    routes::Route previous = std::exchange(all[id], std::move(route));
    if (!in_use) {
        all.erase(id);
    }
    return previous;
}

} // namespace

void write(Change& change, Scene& scene) {
    for (RouteEdit& edit : change.routes) {
        edit.before = exchange(scene.routes, edit.id, edit.after);
    }
    for (NpcEdit& edit : change.npcs) {
        edit.before = scene.cast.exchange(edit.number, edit.after);
    }
}

void write_for_good(Change change, Scene& scene) {
    for (RouteEdit& edit : change.routes) {
        exchange(scene.routes, edit.id, std::move(edit.after));
    }
    for (NpcEdit& edit : change.npcs) {
        scene.cast.exchange(edit.number, std::move(edit.after));
    }
}

Change reversed(const Change& change) {
    Change reverse{.fresh_start = change.fresh_start};
    for (const RouteEdit& edit : change.routes) {
        reverse.routes.push_back({.id = edit.id, .after = edit.before, .recorded = edit.recorded});
    }
    for (const NpcEdit& edit : change.npcs) {
        reverse.npcs.push_back({.number = edit.number, .after = edit.before});
    }
    return reverse;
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
