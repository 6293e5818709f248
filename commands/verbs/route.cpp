#include "commands/verbs/references.hpp"
#include "commands/verbs/verbs.hpp"
#include "commands/verbs/waypoint_options.hpp"
#include "commands/writing/listings.hpp"
#include "commands/writing/scene_text.hpp"

#include <fmt/format.h>

namespace troupe::commands {
namespace {

using routes::Route;
using routes::RouteId;

/// Refuses any number but that of an existing waypoint or the next.
std::optional<Outcome> refuse_number(const Call& call, RouteId id, std::int64_t number) {
    const auto recorded = static_cast<std::int64_t>(call.scene.route(id).waypoints.size());
    const std::uint32_t most = call.stage.settings().max_waypoints;
    if (number >= 1 && number <= recorded + 1 && number <= most) {
        return std::nullopt;
    }
    std::string advice = recorded < most ? fmt::format("The next is {}", mark(recorded + 1)) : "";
    if (number > most) {
        advice = sentences(fmt::format("A route can have {} (the setting {})",
                                       count(most, "waypoint"), mark("max_waypoints")),
                           advice);
    }
    Outcome outcome = refused_for(
        {fmt::format("Route {} cannot take waypoint {}", mark(id), quote(fmt::to_string(number))),
         advice});
    if (number > 1 && number <= most) {
        outcome.awaits = waypoint_symbol(id, static_cast<std::size_t>(number - 1));
    }
    return outcome;
}

Verdict place_at_caller(WaypointDraft& draft, const Call& call) {
    if (Verdict objection = check_caller_placement(call)) {
        return objection;
    }
    draft.record.position = call.caller.placement->position;
    if (!draft.yaw_given) {
        draft.record.yaw = call.caller.placement->yaw;
    }
    note_camera(call, draft.notes);
    return std::nullopt;
}

Reply describe_loss(const routes::Waypoint& before, const routes::Waypoint& after) {
    std::vector<std::string> lost;
    for (const auto& option : waypoint_options()) {
        if (option.get(before) && !option.get(after)) {
            lost.emplace_back(option.syntax.name);
        }
    }
    return lost.empty() ? Reply{} : Reply::ok(fmt::format("It no longer has {}", list_of(lost)));
}

Reply describe_recording(RouteId id, const Route& before, const Route& after, std::size_t index) {
    const bool replaced = index < before.waypoints.size();
    Reply reply = Reply::ok(fmt::format("{} route {} {}", replaced ? "Replaced" : "Recorded",
                                        mark(id), describe_waypoint(after, index)));
    if (replaced) {
        reply.append(describe_loss(before.waypoints[index], after.waypoints[index]));
    }
    return reply;
}

Outcome record(const Call& call, RouteId id) {
    if (auto refusal = refuse_number(call, id, call.whole(1))) {
        return std::move(*refusal);
    }
    WaypointDraft draft;
    const Verdict bad_word = apply_options(waypoint_options(), draft, call);
    const Verdict nowhere = draft.position_given ? Verdict{} : place_at_caller(draft, call);
    Reply reply = bad_word ? stopped_at(*bad_word, call.dialect) : Reply{};
    if (nowhere) {
        reply.append(refused_for(*nowhere));
        // A file goes on as if the waypoint were there, so that the next is not blamed too.
        if (!call.in_file()) {
            return reply;
        }
    }

    const auto index = static_cast<std::size_t>(call.whole(1) - 1);
    Change change;
    Route& route = change.routes.emplace_back(RouteEdit{id, call.scene.route(id), true}).after;
    route.waypoints.resize(std::max(route.waypoints.size(), index + 1));
    route.waypoints[index] = std::move(draft.record);
    if (!call.in_file()) {
        reply.append(describe_recording(id, call.scene.route(id), route, index));
    }
    reply.append(std::move(draft.notes));
    return {std::move(reply), std::move(change)};
}

Outcome set_mode(const Call& call, RouteId id) {
    const std::string_view word = std::get<Keyword>(call.argument(1)).word;
    Route route = call.scene.route(id);
    route.mode =
        static_cast<routes::Mode>(std::ranges::find(mode_words, word) - mode_words.begin());
    Change change;
    change.routes.push_back({id, std::move(route)});
    return {Reply::ok(fmt::format("Route {} now has the mode {}", mark(id), mark(word))),
            std::move(change)};
}

Outcome clear(const Call& call, RouteId id) {
    if (!call.scene.routes.contains(id)) {
        return Reply::ok(fmt::format("Route {} is already empty", mark(id)));
    }
    Change change{.routes = {{id, Route{}}}};
    std::vector<std::string> unassigned;
    for (const routes::NpcNumber number : call.scene.npcs_on(id)) {
        change.npcs.push_back({.number = number, .after = call.scene.cast.at(number)});
        change.npcs.back().after->route.reset();
        unassigned.push_back(fmt::to_string(routes::number(number)));
    }
    Reply reply = Reply::ok(fmt::format("Cleared route {} and its {}", mark(id),
                                        count(call.scene.route(id).waypoints.size(), "waypoint")));
    if (!unassigned.empty()) {
        reply.add(fmt::format("Taken off the route: NPC {}", list_of(unassigned)));
    }
    return {std::move(reply), std::move(change)};
}

Outcome show(const Call& call, RouteId id) {
    return list_route(call.stage, id);
}

} // namespace

Commands route_commands() {
    const ValueSyntax mode{.kind = Kind::keyword,
                           .keywords = {mode_words.begin(), mode_words.end()}};
    return {
        {.syntax = {{"route", route_argument(), ValueSyntax{Kind::whole, "<wp>"}},
                    syntax_of(waypoint_options())},
         .help = "Record where you stand as a waypoint, the next one or an old one anew",
         .example = "route 1 2 dwell 3000 emote salute say \"Halt\"",
         .run = on_route(record),
         .in_scenes = true},
        {.syntax = {{"route", route_argument(), mode}},
         .help = "Choose how it is walked: round and round, there and back, or to its end",
         .example = "route 1 pingpong",
         .run = on_route(set_mode),
         .in_scenes = true},
        {.syntax = {{"route", route_argument(), "mode", mode}},
         .help = "Choose the mode, in more words",
         .example = "route 1 mode once",
         .run = on_route(set_mode),
         .in_scenes = true},
        {.syntax = {{"route"}},
         .help = "List the routes in use, with their waypoints and NPCs",
         .example = "route",
         .run = [](const Call& call) { return list_routes(call.stage); }},
        {.syntax = {{"route", route_argument(),
                     optionally({.kind = Kind::keyword, .keywords = {"show"}})}},
         .help = "List one route",
         .example = "route 1 show",
         .run = on_route(show)},
        {.syntax = {{"route", route_argument(), "clear"}},
         .help = "Delete a route, and take its NPCs off it",
         .example = "route 1 clear",
         .run = on_route(clear)},
    };
}

} // namespace troupe::commands
