#include "commands/verbs/references.hpp"
#include "commands/verbs/verbs.hpp"
#include "commands/writing/listings.hpp"
#include "commands/writing/route_check.hpp"
#include "commands/writing/scene_text.hpp"

namespace troupe::commands {
namespace {

using routes::Route;
using routes::RouteId;

/// Sets one member of the route.
template <class Member>
Outcome set(const Call& call, RouteId id, Member Route::*member, Member value, std::string line) {
    Outcome outcome = Reply::ok(std::move(line));
    outcome.change.routes.emplace_back(RouteEdit{id, call.scene.route(id)}).after.*member =
        std::move(value);
    return outcome;
}

std::string_view keyword_of(const Call& call) {
    return std::get<Keyword>(call.argument(1)).word;
}

template <class Enum>
Enum chosen(const Call& call, const auto& words) {
    return static_cast<Enum>(std::ranges::find(words, keyword_of(call)) - words.begin());
}

ValueSyntax one_of(const auto& words) {
    return {.kind = Kind::keyword, .keywords = {words.begin(), words.end()}};
}

Outcome choose_mode(const Call& call, RouteId id) {
    return set(call, id, &Route::mode, chosen<routes::Mode>(call, mode_words),
               fmt::format("Route {} now has the mode {}", mark(id), mark(keyword_of(call))));
}

Outcome set_stuck(const Call& call, RouteId id) {
    return set(call, id, &Route::stuck, chosen<routes::Stuck>(call, stuck_words),
               fmt::format("An NPC that is stuck on route {} will now {}", mark(id),
                           mark(keyword_of(call))));
}

Outcome set_name(const Call& call, RouteId id) {
    const std::string name = text_or_empty(call.argument(1));
    if (const auto owner = call.scene.route_named(name); owner && owner != id) {
        return refused_for(
            {fmt::format("The name {} belongs to route {}", quote(name), mark(*owner)),
             "Choose another word"});
    }
    return set(call, id, &Route::name, name,
               name.empty() ? fmt::format("Route {} has no name now", mark(id))
                            : fmt::format("Route {} is now also called {}", mark(id), mark(name)));
}

Outcome clear(const Call& call, RouteId id) {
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
    outcome.change.routes.push_back({id, Route{.name = name}});
    take_everyone_off(call.scene, id, outcome);
    return outcome;
}

Outcome show(const Call& call, RouteId id) {
    return first_page(call, list_route(call.stage, id));
}

Outcome list(const Call& call) {
    return first_page(
        call, list_routes(call.stage),
        sentences("There are no routes", mark("/npc route 1 1") + " starts one where you stand"));
}

Outcome check(const Call& call, RouteId id) {
    return check_route(call.stage, id);
}

Outcome markers(const Call& call, RouteId id) {
    const bool shown = keyword_of(call) == "on";
    if (!call.stage.world().shows_markers() || !call.caller.placement) {
        const std::string listing = fmt::format("/npc route {}", routes::number(id));
        return Reply::warning(sentences(call.caller.placement ? "This game cannot show markers"
                                                              : "The console cannot see markers",
                                        fmt::format("{} lists the positions", mark(listing))));
    }
    call.stage.markers().forget_viewers([&](routes::PlayerId viewer) {
        const auto& players = call.stage.director().theatre().audience.players();
        return std::ranges::count(players, viewer, &routes::Player::id) == 0;
    });
    call.stage.markers().show({id, call.caller.id}, shown);
    return Reply::ok(fmt::format("You {} the waypoints of route {}",
                                 shown ? "now see" : "no longer see", mark(id)));
}

} // namespace

void take_everyone_off(const Scene& scene, RouteId id, Outcome& outcome) {
    std::vector<routes::NpcNumber> walkers = scene.npcs_on(id);
    for (const routes::NpcNumber number : walkers) {
        outcome.change.npcs.push_back({.number = number, .after = scene.cast.at(number)});
        outcome.change.npcs.back().after->route.reset();
    }
    if (!walkers.empty()) {
        outcome.reply.add(fmt::format("Taken off the route: {}", describe_npcs(scene, walkers)));
    }
    if (const auto patrollers = scene.patrollers_of(id); !patrollers.empty()) {
        outcome.reply.add(fmt::format("With a rule that waits until it is recorded again: {}",
                                      describe_npcs(scene, patrollers)));
    }
}

Commands route_commands() {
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
                     ValueSyntax{Kind::name, "<word>", {"none"}}}},
         .help = "Give it a name that works in place of its number",
         .example = "route 1 name wall",
         .run = on_route(set_name),
         .in_scenes = true},
        {.syntax = {{"route"}},
         .help = "List the routes in use, with their waypoints and NPCs",
         .example = "route",
         .run = list},
        {.syntax = {{"route", route_argument(), maybe("show")}},
         .help = "List one route",
         .example = "route 1 show",
         .run = on_route(show)},
        {.syntax = {{"route", route_argument(), "check"}},
         .help = "Look for what would go wrong on it, and measure a lap",
         .example = "route 1 check",
         .run = on_route(check)},
        {.syntax = {{"route", route_argument(), "markers", on_or_off()}},
         .help = "Show you its waypoints in the world",
         .example = "route 1 markers on",
         .run = on_route(markers)},
        {.syntax = {{"route", route_argument(), "clear"}},
         .help = "Delete its waypoints, and take its NPCs off it",
         .example = "route 1 clear",
         .run = on_route(clear)},
    };
}

} // namespace troupe::commands
