#include "commands/nouns/nouns.hpp"
#include "commands/nouns/route.hpp"
#include "commands/references.hpp"
#include "commands/reply/doubts.hpp"
#include "commands/symbols.hpp"

#include <fmt/format.h>

namespace troupe::commands {
namespace {

using routes::Route;
using routes::Waypoint;

enum class Way : std::uint8_t { record, insert, change };

/// Refuses any number but that of an existing waypoint or, where one is added, the next.
std::optional<Outcome> refuse_number(const Call& call, RouteId id, std::int64_t number, Way way) {
    const std::int64_t recorded = std::ssize(call.scene.route(id).waypoints);
    const std::uint32_t most = call.limits.settings.max_waypoints;
    const bool adds = way == Way::insert || (way == Way::record && number > recorded);
    const bool full = adds && (recorded >= most || number > most);
    if (number >= 1 && number <= recorded + (adds ? 1 : 0) && !full) {
        return std::nullopt;
    }
    const std::string word = quote(fmt::to_string(number));
    if (way == Way::change) {
        return refused_for(
            {fmt::format("Route {} has no waypoint {}", mark(id), word),
             fmt::format("It has {}", count(static_cast<std::size_t>(recorded), "waypoint"))});
    }
    std::string advice = recorded < most ? fmt::format("The next is {}", mark(recorded + 1)) : "";
    if (full) {
        advice = sentences(fmt::format("A route can have {} (the setting {})",
                                       count(most, "waypoint"), mark("max_waypoints")),
                           advice);
    }
    Outcome outcome =
        refused_for({fmt::format("Route {} cannot take waypoint {}", mark(id), word), advice});
    if (number > 1 && !full) {
        outcome.awaits = waypoint_symbol(id, static_cast<std::size_t>(number - 1));
    }
    return outcome;
}

void put_route(Change& change, RouteId id, Route route) {
    change.put<kinds::Routes>(id, stage::unless_plain(std::move(route)));
    change.hints.recorded = true;
}

/// NPCs that begin beyond waypoint `index` keep beginning at the same one.
void shift_starts(Change& change, const Call& call, RouteId id, std::size_t index, bool inserted) {
    for (const NpcNumber number : call.scene.npcs_on(id)) {
        routes::Npc npc = call.scene.cast.at(number);
        if (npc.duty.start > std::max<std::size_t>(index + (inserted ? 0 : 1), 1) &&
            npc.duty.start <= call.scene.route(id).waypoints.size()) {
            npc.duty.start = inserted ? npc.duty.start + 1 : npc.duty.start - 1;
            change.put<kinds::Npcs>(number, std::move(npc));
        }
    }
}

Reply describe_loss(const Waypoint& before, const Waypoint& after) {
    std::vector<std::string> lost;
    for (const auto& option : waypoint_options()) {
        if (option.get && option.get(before) && !option.get(after)) {
            lost.emplace_back(option.syntax.name);
        }
    }
    return lost.empty() ? Reply{} : Reply::ok(fmt::format("It no longer has {}", list_of(lost)));
}

Reply describe(std::string_view verb, RouteId id, const Route& route, std::size_t index) {
    return Reply::ok(
        fmt::format("{} route {} {}", verb, mark(id), describe_waypoint(route, index)));
}

/// Stores the waypoint, and says how.
Reply store_waypoint(Change& change, const Call& call, RouteId id, std::size_t index, Way way,
                     Waypoint waypoint) {
    const auto& before = call.scene.route(id).waypoints;
    Route route = call.scene.route(id);
    const bool replaces = way == Way::record && index < before.size();
    const bool renumbers = way == Way::insert && index < before.size();
    waypoint.id = replaces ? before[index].id : unused_waypoint_id(route);
    if (replaces) {
        route.waypoints[index] = std::move(waypoint);
    } else {
        route.waypoints.insert(route.waypoints.begin() + static_cast<std::ptrdiff_t>(index),
                               std::move(waypoint));
    }
    if (call.in_file()) {
        put_route(change, id, std::move(route));
        return {};
    }
    put_route(change, id, route);
    Reply reply = describe(replaces ? "Replaced" : "Recorded", id, route, index);
    if (replaces) {
        reply.append(describe_loss(before[index], route.waypoints[index]));
    } else if (renumbers) {
        reply.add(fmt::format("What was waypoint {} is now {}, and so on", mark(index + 1),
                              mark(index + 2)));
        shift_starts(change, call, id, index, true);
    }
    return reply;
}

/// A line that takes effect up to its first bad word.
Outcome waypoint_line(const Call& call, RouteId id, std::int64_t number, Way way) {
    if (auto refusal = refuse_number(call, id, number, way)) {
        return std::move(*refusal);
    }
    Draft<Waypoint> draft;
    const Verdict bad_word = apply_options(waypoint_options(), draft, call);
    const Verdict nowhere = draft.gave("at") ? Verdict{} : place_at_caller(draft, call);
    Outcome outcome = bad_word ? stopped_at(*bad_word, call.origin) : Reply{};
    if (nowhere) {
        outcome.reply.append(refused_for(*nowhere));
    }
    // A file goes on as if the waypoint were there, so that the next is not blamed too.
    if (!nowhere || call.in_file()) {
        const auto index = static_cast<std::size_t>(number - 1);
        if (call.in_file() && index < call.scene.route(id).waypoints.size()) {
            outcome.doubts = replaces_earlier_line(
                fmt::format("waypoint {} of route {}", mark(number), mark(id)));
        }
        outcome.reply.append(
            store_waypoint(outcome.change, call, id, index, way, std::move(draft.record)));
        outcome.reply.append(std::move(draft.notes));
    }
    return outcome;
}

Outcome record_waypoint(const Call& call, RouteId id) {
    return waypoint_line(call, id, call.whole(1), Way::record);
}

Outcome add_waypoint(const Call& call, RouteId id) {
    return waypoint_line(call, id, std::ssize(call.scene.route(id).waypoints) + 1, Way::record);
}

Outcome insert_waypoint(const Call& call, RouteId id) {
    return waypoint_line(call, id, call.whole(1), Way::insert);
}

Outcome tweak_waypoint(const Call& call, RouteId id) {
    if (auto refusal = refuse_number(call, id, call.whole(1), Way::change)) {
        return std::move(*refusal);
    }
    if (call.is_bare()) {
        return refused_for({"Say what to change about the waypoint",
                            fmt::format("{} lists the options", mark("/npc help route"))});
    }
    const auto index = static_cast<std::size_t>(call.whole(1) - 1);
    Draft<Waypoint> draft{.record = call.scene.route(id).waypoints[index]};
    if (const Verdict objection = apply_options(tweak_options(), draft, call)) {
        return refused_for(*objection);
    }
    Change change;
    Route route = call.scene.route(id);
    route.waypoints[index] = std::move(draft.record);
    put_route(change, id, route);
    Reply reply = describe("Changed", id, route, index);
    reply.append(std::move(draft.notes));
    return {std::move(reply), std::move(change)};
}

Outcome delete_waypoint(const Call& call, RouteId id) {
    if (auto refusal = refuse_number(call, id, call.whole(1), Way::change)) {
        return std::move(*refusal);
    }
    const auto index = static_cast<std::size_t>(call.whole(1) - 1);
    Outcome outcome = describe("Deleted", id, call.scene.route(id), index);
    Route route = call.scene.route(id);
    auto& waypoints = route.waypoints;
    waypoints.erase(waypoints.begin() + static_cast<std::ptrdiff_t>(index));
    put_route(outcome.change, id, route);
    if (index < waypoints.size()) {
        outcome.reply.add(fmt::format("What was waypoint {} is now {}, and so on", mark(index + 2),
                                      mark(index + 1)));
    }
    if (waypoints.size() < routes::least_waypoints) {
        take_everyone_off(call.scene, id, outcome);
    } else {
        shift_starts(outcome.change, call, id, index, false);
    }
    return outcome;
}

} // namespace

Commands waypoint_commands() {
    const std::vector<OptionSyntax> options = syntax_of(waypoint_options());
    return {
        {.syntax = {{"route", route_argument(), waypoint_argument()}, options},
         .help = "Record where you stand as a waypoint, the next one or an old one anew",
         .example = "route 1 2 dwell 3000 emote salute say \"Halt there\"",
         .run = on_route(record_waypoint),
         .in_scenes = true},
        {.syntax = {{"route", route_argument(), "add"}, options},
         .help = "Record the next waypoint. Bind a key to it to record a route as you walk",
         .example = "route 1 add dwell 2s-5s",
         .run = on_route(add_waypoint),
         .in_scenes = true},
        {.syntax = {{"route", route_argument(), "insert", waypoint_argument()}, options},
         .help = "Record a waypoint before the one that has that number",
         .example = "route 1 insert 2 speed run",
         .run = on_route(insert_waypoint)},
        {.syntax = {{"route", route_argument(), "tweak", waypoint_argument()},
                    syntax_of(tweak_options())},
         .help = "Change only what you name about a waypoint",
         .example = "route 1 tweak 2 dwell 5s no say",
         .run = on_route(tweak_waypoint)},
        {.syntax = {{"route", route_argument(), "delete", waypoint_argument()}},
         .help = "Delete a waypoint",
         .example = "route 1 delete 2",
         .run = on_route(delete_waypoint)},
    };
}

} // namespace troupe::commands
