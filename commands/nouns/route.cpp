#include "commands/nouns/route.hpp"
#include "commands/nouns/activity.hpp"
#include "commands/nouns/nouns.hpp"
#include "commands/nouns/scene_text.hpp"
#include "commands/references.hpp"
#include "commands/reply/names.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

using routes::Route;

/// Sets one member of the route.
template <class Member>
Outcome set_in_route(const Call& call, RouteId id, Member Route::*member, Member value,
                     std::string line) {
    Route route = call.scene.route(id);
    route.*member = std::move(value);
    return storing<kinds::Routes>(id, stage::unless_plain(std::move(route)),
                                  Reply::ok(std::move(line)));
}

std::string_view keyword_of(const Call& call) {
    return std::get<Keyword>(call.argument(1)).word;
}

Outcome choose_mode(const Call& call, RouteId id) {
    return set_in_route(
        call, id, &Route::mode, chosen<routes::Mode>(call.argument(1), mode_words),
        fmt::format("Route {} now has the mode {}", mark(id), mark(keyword_of(call))));
}

Outcome set_stuck(const Call& call, RouteId id) {
    return set_in_route(call, id, &Route::stuck,
                        chosen<routes::Stuck>(call.argument(1), stuck_words),
                        fmt::format("An NPC that is stuck on route {} will now {}", mark(id),
                                    mark(keyword_of(call))));
}

Outcome name_route(const Call& call, RouteId id) {
    const std::string name = is_keyword(call.argument(1)) ? "" : call.text(1);
    if (const auto owner = call.scene.route_named(name); owner && owner != id) {
        return refused_for(
            {fmt::format("The name {} belongs to route {}", quote(name), mark(*owner)),
             "Choose another word"});
    }
    return set_in_route(call, id, &Route::name, name,
                        name.empty()
                            ? fmt::format("Route {} has no name now", mark(id))
                            : fmt::format("Route {} is now also called {}", mark(id), mark(name)));
}

Outcome clear_route(const Call& call, RouteId id) {
    if (!call.scene.routes.contains(id)) {
        return Reply::ok(fmt::format("Route {} is already empty", mark(id)));
    }
    const Route& route = call.scene.route(id);
    // A route that is cleared to be recorded anew is still called what it was.
    const std::string name = route.waypoints.empty() ? "" : route.name;
    Outcome outcome =
        Reply::ok(sentences(fmt::format("Cleared route {} and its {}", mark(id),
                                        count(route.waypoints.size(), "waypoint")),
                            name.empty() ? "" : fmt::format("It keeps the name {}", mark(name))));
    outcome.change.put<kinds::Routes>(id, stage::unless_plain(Route{.name = name}));
    take_everyone_off(call.scene, id, outcome);
    return outcome;
}

using Walkers = std::map<RouteId, NpcList>;

Walkers walkers_of(const routes::LiveCast& cast) {
    Walkers walkers;
    // Not by their records: a follower may have taken the route over.
    for (const routes::NpcState& state : cast.states) {
        if (const auto* patrol = std::get_if<routes::Patrol>(&state.stack.activity())) {
            walkers[patrol->id].push_back(state.npc);
        }
    }
    for (auto& [route, npcs] : walkers) {
        std::ranges::sort(npcs);
    }
    return walkers;
}

void add_to_listing(Page& page, const Stage& stage, RouteId id, const NpcList& walkers) {
    const routes::Route& route = stage.scene().route(id);
    page.add([&] {
        return fmt::format(
            "Route {}{}: {}{}, {}, {}", mark(id),
            route.name.empty() ? "" : " (" + mark(route.name) + ")", mark(word_of(route.mode)),
            route.stuck == routes::Stuck::hold ? "" : ", stuck " + mark(word_of(route.stuck)),
            count(route.waypoints.size(), "waypoint"), count(walkers.size(), "NPC"));
    });
    for (std::size_t index = 0; index < route.waypoints.size(); ++index) {
        page.add([&] { return "  " + describe_waypoint(route, index); });
    }
    for (const NpcNumber npc : walkers) {
        page.add([&] { return "  " + npc_line(stage.scene(), stage.live(), npc); });
    }
}

Outcome show_route(const Call& call, RouteId id) {
    return first_page(call, [&stage = call.stage, id](Page& page) {
        add_to_listing(page, stage, id, walkers_of(stage.live())[id]);
    });
}

Outcome list_routes(const Call& call) {
    const auto listing = [&stage = call.stage](Page& page) {
        Walkers walkers = walkers_of(stage.live());
        for (const auto& [id, route] : stage.scene().routes) {
            add_to_listing(page, stage, id, walkers[id]);
        }
    };
    return first_page(
        call, listing,
        sentences("There are no routes", mark("/npc route 1 1") + " starts one where you stand"));
}

Outcome show_markers(const Call& call, stage::Markers& markers) {
    const auto found = find_route(call, call.argument(0));
    if (!found.id) {
        return found.refusal();
    }
    if (!call.limits.world.shows_markers() || !call.caller.placement) {
        return Reply::warning(sentences(
            call.caller.placement ? "This game cannot show markers"
                                  : "The console cannot see markers",
            fmt::format("{} lists the positions", mark_command("route {}", number(*found.id)))));
    }
    const bool shown = keyword_of(call) == "on";
    markers.forget_viewers_not_in(call.stage.live().audience);
    markers.show({*found.id, call.caller.id}, shown);
    return Reply::ok(fmt::format("You {} the waypoints of route {}",
                                 shown ? "now see" : "no longer see", mark(*found.id)));
}

} // namespace

void take_everyone_off(const Scene& scene, RouteId id, Outcome& outcome) {
    NpcList walkers = scene.npcs_on(id);
    for (const NpcNumber number : walkers) {
        routes::Npc npc = scene.cast.at(number);
        npc.duty.route.reset();
        outcome.change.put<kinds::Npcs>(number, std::move(npc));
    }
    if (!walkers.empty()) {
        outcome.reply.add(fmt::format("Taken off the route: {}", describe_npcs(scene, walkers)));
    }
    if (const auto patrollers = scene.patrollers_of(id); !patrollers.empty()) {
        outcome.reply.add(fmt::format("With a rule that waits until it is recorded again: {}",
                                      describe_npcs(scene, patrollers)));
    }
}

std::string lines_of(Entry<kinds::Routes> entry) {
    const auto& [id, route, scene] = entry;
    std::string text;
    if (!route.name.empty()) {
        text += fmt::format("route {} name {}\n", number(id), route.name);
    }
    for (std::size_t index = 0; index < route.waypoints.size(); ++index) {
        text += fmt::format("route {} {} {}\n", number(id), index + 1,
                            write_for_file(options_of(waypoint_options(), route.waypoints[index])));
    }
    if (route.stuck != routes::Route{}.stuck) {
        text += fmt::format("route {} stuck {}\n", number(id), word_of(route.stuck));
    }
    return text + fmt::format("route {} {}\n", number(id), word_of(route.mode));
}

Commands route_commands(stage::Markers& markers) {
    return {
        {.syntax = {{"route", route_argument(), one_of(mode_words)}},
         .help = "Choose how it is walked: round and round, there and back, or to its end",
         .example = "route 1 pingpong",
         .run = on_route(choose_mode),
         .in_scenes = true},
        {.syntax = {{"route", route_argument(), "mode", one_of(mode_words)}},
         .help = "Choose the mode, in more words",
         .example = "route 1 mode once",
         .run = on_route(choose_mode),
         .in_scenes = true},
        {.syntax = {{"route", route_argument(), "stuck", one_of(stuck_words)}},
         .help = "Choose what an NPC does when it cannot reach a waypoint",
         .example = "route 1 stuck retry",
         .run = on_route(set_stuck),
         .in_scenes = true},
        {.syntax = {{"route", route_argument(), "name",
                     ValueSyntax{Takes::name, "<word>", {"none"}}}},
         .help = "Give it a name that works in place of its number",
         .example = "route 1 name wall",
         .run = on_route(name_route),
         .in_scenes = true},
        {.syntax = {{"route"}},
         .help = "List the routes in use, with their waypoints and NPCs",
         .example = "route",
         .run = list_routes},
        {.syntax = {{"route", route_argument(), maybe("show")}},
         .help = "List one route",
         .example = "route 1 show",
         .run = on_route(show_route)},
        {.syntax = {{"route", route_argument(), "check"}},
         .help = "Look for what would go wrong on it, and measure a lap",
         .example = "route 1 check",
         .run = on_route(check_route)},
        {.syntax = {{"route", route_argument(), "markers", on_or_off()}},
         .help = "Show you its waypoints in the world",
         .example = "route 1 markers on",
         .run = [&markers](const Call& call) { return show_markers(call, markers); }},
        {.syntax = {{"route", route_argument(), "clear"}},
         .help = "Delete its waypoints, and take its NPCs off it",
         .example = "route 1 clear",
         .run = on_route(clear_route)},
    };
}

} // namespace troupe::commands
