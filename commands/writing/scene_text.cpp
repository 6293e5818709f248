#include "commands/writing/scene_text.hpp"

#include "commands/verbs/npc_options.hpp"
#include "commands/verbs/waypoint_options.hpp"
#include "commands/writing/town_text.hpp"

namespace troupe::commands {
namespace {

std::string write_route(routes::RouteId id, const routes::Route& route) {
    std::string text = "\n";
    if (!route.name.empty()) {
        text += fmt::format("route {} name {}\n", routes::number(id), route.name);
    }
    for (std::size_t index = 0; index < route.waypoints.size(); ++index) {
        text += fmt::format("route {} {} {}\n", routes::number(id), index + 1,
                            write_for_file(options_of(waypoint_options(), route.waypoints[index])));
    }
    if (route.stuck != routes::Route{}.stuck) {
        text += fmt::format("route {} stuck {}\n", routes::number(id), word_of(route.stuck));
    }
    return text + fmt::format("route {} {}\n", routes::number(id), word_of(route.mode));
}

std::string write_chatter(routes::NpcNumber npc, const routes::Chatter& chatter) {
    std::string text;
    for (const std::string& line : chatter.lines) {
        text += fmt::format("chatter {} add {}\n", routes::number(npc), quoted_for_file(line));
    }
    if (chatter.every != routes::Chatter{}.every) {
        text += fmt::format("chatter {} every {}\n", routes::number(npc), words_of(chatter.every));
    }
    return text;
}

std::string write_cast(const routes::Cast& cast) {
    std::string text = cast.members().empty() ? "" : "\n";
    for (const auto& [number, npc] : cast.members()) {
        text += fmt::format("spawn id {} {}\n", routes::number(number),
                            write_for_file(options_of(npc_options(), npc)));
        text += write_chatter(number, npc.chatter);
    }
    return text;
}

} // namespace

std::string write_commands(const Scene& scene) {
    std::string text;
    for (const auto& [id, route] : scene.routes) {
        text += write_route(id, route);
    }
    return text + write_cast(scene.cast) + write_town(scene.town) + write_story(scene);
}

} // namespace troupe::commands
