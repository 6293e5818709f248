#include "commands/references.hpp"

#include "base/text.hpp"
#include "commands/grammar/line_reader.hpp"
#include "commands/symbols.hpp"
#include "stage/stage.hpp"

#include <fmt/format.h>

namespace troupe::commands {
namespace {

/// `names` gives the words that might have been meant.
Objection no_such(const Call& call, std::string_view noun, const std::string& typed,
                  std::string_view listing, const auto& names) {
    return {fmt::format("There is no {} {}", noun, quote(typed)),
            call.in_file() ? "No line of the file defines it"
                           : sentences(fmt::format("{} shows them", mark(listing)),
                                       probably_meant(typed, names()))};
}

std::vector<std::string_view> names_of_routes(const Scene& scene) {
    std::vector<std::string_view> names;
    names.reserve(scene.routes.size());
    for (const auto& [id, route] : scene.routes) {
        names.push_back(route.name);
    }
    return names;
}

/// In a file, a key that is defined further down wins over a group or a name, and a group may grow.
/// So all but one known key or number has a symbol, for which its line waits.
std::string awaited_for(const Call& call, const Value& who) {
    const auto& words = std::get<Words>(who);
    const bool is_certain =
        words.size() == 1 &&
        (words.front() == "this" || stage::with_number_or_key(call.scene.cast, words.front()));
    return is_certain ? "" : npc_symbol(words_of(who));
}

template <class Thing>
Found<Thing> found_by(stage::Named<Thing> (*find)(const stage::Naming&, const Words&),
                      const Call& call, const Value& who) {
    std::string symbol = awaited_for(call, who);
    if (call.may_wait() && !symbol.empty()) {
        return {.objection = {fmt::format("There is no NPC {}", quote(words_of(who)))},
                .symbol = std::move(symbol)};
    }
    auto [thing, objection] = find(naming_of(call), std::get<Words>(who));
    return {std::move(thing), std::move(objection), std::move(symbol)};
}

} // namespace

ValueSyntax npc_argument(std::vector<std::string_view> keywords) {
    return {.kind = Takes::who,
            .label = "<npc>",
            .keywords = std::move(keywords),
            .meaning = "the number or the key of an NPC, its name, or this"};
}

ValueSyntax who_argument(std::vector<std::string_view> keywords) {
    return {Takes::who, "<who>", std::move(keywords)};
}

ValueSyntax route_argument(std::vector<std::string_view> keywords) {
    return {.kind = Takes::reference,
            .label = "<id>",
            .keywords = std::move(keywords),
            .meaning = "the number or the name of a route"};
}

ValueSyntax waypoint_argument() {
    return {Takes::whole, "<wp>"};
}

ValueSyntax place_argument() {
    return {Takes::name, "<key>"};
}

ValueSyntax value_argument() {
    return {.kind = Takes::rest, .label = "<value>", .least = 0, .most = longest_text};
}

ValueSyntax on_or_off() {
    return {.kind = Takes::keyword, .keywords = {"on", "off"}};
}

ValueSyntax one_of(std::span<const std::string_view> words) {
    return {.kind = Takes::keyword, .keywords = {words.begin(), words.end()}};
}

ValueSyntax units_syntax(std::string_view label, std::vector<std::string_view> keywords) {
    return {Takes::whole, label, std::move(keywords), 1, farthest_coordinate};
}

ValueSyntax speed_syntax() {
    return {Takes::number, "<units per second>", {"walk", "run"}, lowest_speed, highest_speed};
}

Part maybe(std::string_view word) {
    return optionally({.kind = Takes::keyword, .keywords = {word}});
}

stage::Naming naming_of(const Call& call) {
    if (call.in_file()) {
        return {call.scene};
    }
    const routes::LiveCast& cast = call.stage.live();
    return {call.scene, &cast,
            call.caller.placement ? cast.audience.find(call.caller.id) : nullptr};
}

Found<NpcNumber> find_npc(const Call& call, const Value& who) {
    return found_by(stage::find_one, call, who);
}

Found<NpcList> find_npcs(const Call& call, const Value& who) {
    return found_by(stage::find_who, call, who);
}

Found<NpcNumber> find_npc_by_word(const Call& call, std::string_view word) {
    return find_npc(call, who_in(word));
}

Value who_in(std::string_view word) {
    return read_whole_word(word, who_argument()).value_or(Words{std::string{word}});
}

Found<RouteId> find_route(const Call& call, const Value& reference) {
    if (const auto* name = std::get_if<std::string>(&reference)) {
        if (const auto id = call.scene.route_named(*name)) {
            return {id};
        }
        return {.objection = no_such(call, "route", *name, "/npc route",
                                     [&] { return names_of_routes(call.scene); }),
                .symbol = route_symbol(*name)};
    }
    const std::int64_t id = std::get<std::int64_t>(reference);
    const std::uint32_t most = call.limits.settings.max_routes;
    if (id >= 1 && id <= most) {
        return {static_cast<RouteId>(id)};
    }
    return {.objection = {fmt::format("There is no route {}", quote(words_of(reference))),
                          fmt::format("Routes go from {} to {} (the setting {})", mark(1),
                                      mark(most), mark("max_routes"))}};
}

Handler on_npc(NpcVerb verb) {
    return [verb](const Call& call) {
        const auto found = find_npc(call, call.argument(0));
        return found.id ? verb(call, *found.id) : found.refusal();
    };
}

Handler on_route(RouteVerb verb) {
    return [verb](const Call& call) {
        const auto found = find_route(call, call.argument(0));
        return found.id ? verb(call, *found.id) : found.refusal();
    };
}

Verdict check_place(const Call& call, const std::string& key) {
    const auto& places = call.scene.town.places;
    if (places.contains(key)) {
        return std::nullopt;
    }
    return no_such(call, "place", key, "/npc place", [&] { return keys_of(places); });
}

Verdict check_spot(const Call& call, const routines::Destination& destination) {
    const auto& [key, spot, look] = destination;
    if (spot.empty() || call.in_file() ||
        routines::record_in(call.scene.town.places, key).spot_named(spot) != nullptr) {
        return {};
    }
    if (key.empty()) {
        return Objection{fmt::format("The spot {} needs its {}", quote(spot), mark("place"))};
    }
    return Objection{fmt::format("The place {} has no spot {}", mark(key), quote(spot)),
                     fmt::format("{} makes it", mark_command("place {} spot {}", key, spot))};
}

} // namespace troupe::commands
