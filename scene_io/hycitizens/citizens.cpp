// The citizens and the patrol paths of a `data.json`.
#include "base/text.hpp"
#include "commands/reply/values.hpp"
#include "scene_io/hycitizens/schedule.hpp"

namespace troupe::scene_io::hycitizens {
namespace {

using namespace commands;

RouteId route_id_for(const Workshop& workshop, const std::string& name, const Node& path) {
    if (const auto known = workshop.scene().route_named(name)) {
        return *known;
    }
    for (std::uint32_t id = 1; id <= workshop.stage().limits().settings.max_routes; ++id) {
        if (!workshop.scene().routes.contains(RouteId{id})) {
            return RouteId{id};
        }
    }
    path.refuse(sentences("No route is free for it",
                          fmt::format("Raise the setting {}", mark("max_routes"))));
}

void import_path(Import& import, const std::string& name, const Node& path,
                 std::set<std::string>& names) {
    Workshop& workshop = import.workshop;
    const std::vector<Node> waypoints = path["waypoints"].items();
    const std::string mode = lower_case(path["loopMode"].text());
    workshop.note_world(path["worldUUID"]);
    if (waypoints.size() < routes::least_waypoints) {
        workshop.note_loss(path, "It has fewer than two waypoints, so it was left out");
        return;
    }
    const std::string word = first_fitting(
        key_from(name, "path"), [&](const std::string& each) { return names.insert(each).second; });
    const RouteId id = route_id_for(workshop, word, path);
    workshop.put<kinds::Routes>(id, {.stuck = workshop.scene().route(id).stuck, .name = word});
    for (const Node& waypoint : waypoints) {
        const double pause = std::max(waypoint["pause"].number(0), 0.0);
        workshop.run(waypoint, fmt::format("route {} add {} dwell {}", number(id),
                                           at_words(waypoint), std::round(pause * 1000)));
    }
    if (!mode.empty() && mode != "loop" && mode != "ping_pong") {
        workshop.note_loss(path["loopMode"],
                           fmt::format("{} is unknown, so it loops", quote(mode)));
    }
    workshop.run(path,
                 fmt::format("route {} {}", number(id), mode == "ping_pong" ? "pingpong" : "loop"));
    import.paths.emplace(name, id);
}

/// What it does when its schedule has nothing for it.
std::string base_words(Import& import, const Node& citizen) {
    const Node movement = citizen["movement"];
    const std::string type = lower_case(movement["type"].text());
    const double radius =
        std::round(std::max(movement["wanderRadius"].number(10), 1.0) * units_per_block);
    const double pace = std::max(movement["walkSpeed"].number(10), 1.0) / 10;
    const Node path = citizen["path"]["pluginPatrolPath"];
    const auto route = path.text().empty() ? std::nullopt : import.route_for(path);
    std::string words =
        pace == 1
            ? " speed walk"
            : " speed " + words_of(std::round(
                              pace * import.workshop.stage().limits().world.units_per_second({})));
    if (route) {
        return words + fmt::format(" route {}", number(*route));
    }
    if (type.starts_with("wander")) {
        words += fmt::format(" wander {}", radius);
    }
    if (!type.empty() && type != "idle" && type != "wander") {
        import.workshop.note_loss(movement["type"],
                                  fmt::format("{} has no exact match", quote(type)));
    }
    return words;
}

/// What HyCitizens always writes is worth a word only where it makes a difference.
void pass_over_looks(Workshop& workshop, const Node& citizen) {
    for (const char* key : {"runSpeed", "wanderWidth", "wanderDepth"}) {
        static_cast<void>(citizen["movement"][key]);
    }
    static_cast<void>(citizen["currentPosition"]);
    if (const Node scale = citizen["scale"]; scale.number(1) != 1) {
        workshop.note_loss(scale, "Bodies have only one size");
    }
    if (const Node model = citizen["modelId"];
        !model.text().empty() && lower_case(model.text()) != "player") {
        workshop.note_loss(model, fmt::format("It has the game's usual model in place of {}",
                                              quote(model.text())));
    }
}

NpcNumber import_citizen(Import& import, const Node& citizen) {
    Workshop& workshop = import.workshop;
    const routes::Cast& cast = workshop.scene().cast;
    const std::string name = citizen["name"].text();
    // An NPC with the same key and name is this citizen, from an earlier import.
    const std::string key = first_fitting(key_from(name, "citizen"), [&](const std::string& each) {
        const auto npc = cast.with_key(each);
        return !npc || (!import.npcs.contains(*npc) && cast.at(*npc).name == name);
    });
    workshop.note_world(citizen["modelWorldUUID"]);
    pass_over_looks(workshop, citizen);
    workshop.run(citizen,
                 fmt::format("{} {} name {} {} {}{}", cast.with_key(key) ? "edit" : "spawn key",
                             key, name.empty() ? "none" : quoted_for_file(name),
                             at_words(citizen["position"]), yaw_words(citizen["rotation"]),
                             base_words(import, citizen)));
    return *import.npcs.insert(*cast.with_key(key)).first;
}

} // namespace

void import_citizens(Import& import, const Node& root) {
    std::set<std::string> route_names;
    for (const auto& [name, path] : root["paths"].members()) {
        import_path(import, name, path, route_names);
    }
    // All are there before any schedule, since they may follow each other.
    const auto citizens = root["citizens"].members();
    for (const auto& [id, citizen] : citizens) {
        import.citizens.emplace(id, import_citizen(import, citizen));
    }
    for (const auto& [id, citizen] : citizens) {
        if (const Node schedule = citizen["schedule"]; schedule.exists()) {
            import_schedule(import, import.citizens.at(id), schedule);
        }
    }
}

} // namespace troupe::scene_io::hycitizens
