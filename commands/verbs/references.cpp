#include "commands/verbs/references.hpp"

#include "commands/grammar/line_reader.hpp"
#include "commands/grammar/text.hpp"

#include <fmt/format.h>

namespace troupe::commands {
namespace {

std::string npc_symbol(const auto& number_or_key) {
    return fmt::format("npc {}", number_or_key);
}

std::string route_symbol(std::string_view name) {
    return fmt::format("route {}", name);
}

/// How far beside the line of sight a place is, then how far along it. Nothing if it is behind.
std::optional<std::pair<double, double>> aim_at(const Caller& caller, routes::Vector place) {
    constexpr double half_a_body = 15;
    // The pitch points down.
    const routes::Vector tilt = routes::heading(-caller.pitch);
    const routes::Vector sight =
        routes::heading(caller.placement->yaw) * tilt.x + routes::Vector{0, 0, tilt.y};
    const routes::Vector gap = place - caller.placement->position;
    const double along = dot(gap, sight);
    const double beside = std::sqrt(std::max(dot(gap, gap) - along * along, 0.0));
    return along >= 0 ? std::optional{std::pair{std::max(beside, half_a_body), along}}
                      : std::nullopt;
}

Found<routes::NpcNumber> find_npc_in_sight(const Call& call) {
    if (!call.caller.placement) {
        return {.objection = {fmt::format("{} needs a player who looks at an NPC", quote("this")),
                              "Give its number or its key"}};
    }
    Found<routes::NpcNumber> found{
        .objection = {fmt::format("There is no NPC in front of you for {} to mean", quote("this")),
                      "Look at one, or give its number or its key"}};
    std::optional<std::pair<double, double>> best;
    for (const auto& [number, npc] : call.scene.cast.members()) {
        const routes::Performer performer = call.stage.director().performer(number);
        const auto aim =
            performer.has_body() ? aim_at(call.caller, performer.position()) : std::nullopt;
        if (aim && (!best || aim < best)) {
            best = aim;
            found.id = number;
        }
    }
    return found;
}

/// `names` gives the words that might have been meant.
Objection no_such(const Call& call, std::string_view noun, const std::string& typed,
                  std::string_view listing, const auto& names) {
    return {fmt::format("There is no {} {}", noun, quote(typed)),
            call.in_file() ? "No line of the file defines it"
                           : sentences(fmt::format("{} shows them", mark(listing)),
                                       probably_meant(typed, names()))};
}

template <class Records>
auto names_in(const Records& records, auto member) {
    return [&records, member] {
        std::vector<std::string_view> names;
        names.reserve(records.size());
        for (const auto& [id, record] : records) {
            names.push_back(record.*member);
        }
        return names;
    };
}

Verdict host_lacks(const Call& call, Objection objection, Reply& notes) {
    if (!call.in_file()) {
        return objection;
    }
    notes.append(Reply::warning(sentences(objection.fault, "The scene keeps it all the same")));
    return std::nullopt;
}

} // namespace

ValueSyntax npc_argument(std::vector<std::string_view> keywords) {
    keywords.emplace_back("this");
    return {Kind::reference,     "<npc>",
            std::move(keywords), 1,
            highest_npc_number,  "the number or the key of an NPC"};
}

ValueSyntax route_argument(std::vector<std::string_view> keywords) {
    return {.kind = Kind::reference,
            .label = "<id>",
            .keywords = std::move(keywords),
            .meaning = "the number or the name of a route"};
}

ValueSyntax waypoint_argument() {
    return {Kind::whole, "<wp>"};
}

ValueSyntax place_argument() {
    return {Kind::name, "<key>"};
}

ValueSyntax on_or_off() {
    return {.kind = Kind::keyword, .keywords = {"on", "off"}};
}

Part maybe(std::string_view word) {
    return optionally({.kind = Kind::keyword, .keywords = {word}});
}

Found<routes::NpcNumber> find_npc(const Call& call, const Value& reference) {
    const routes::Cast& cast = call.scene.cast;
    if (is_keyword(reference)) {
        return find_npc_in_sight(call);
    }
    const auto* key = std::get_if<std::string>(&reference);
    const auto npc = key != nullptr
                         ? cast.with_key(*key)
                         : static_cast<routes::NpcNumber>(std::get<std::int64_t>(reference));
    if (npc && cast.contains(*npc)) {
        return {npc};
    }
    const std::string typed = words_of(reference);
    return {.objection = no_such(call, "NPC", typed, "/npc list",
                                 names_in(cast.members(), &routes::Npc::key)),
            .symbol = npc_symbol(typed)};
}

Found<routes::NpcNumber> find_npc_by_word(const Call& call, std::string_view word) {
    LineReader reader{word, Dialect::chat};
    const Converted converted =
        reader.take_keyword("this") ? Keyword{"this"} : reader.take_value(npc_argument());
    const auto* reference = std::get_if<Value>(&converted);
    return find_npc(call, reference != nullptr && reader.at_end() ? *reference
                                                                  : Value{std::string{word}});
}

Found<routes::RouteId> find_route(const Call& call, const Value& reference) {
    if (const auto* name = std::get_if<std::string>(&reference)) {
        if (const auto id = call.scene.route_named(*name)) {
            return {id};
        }
        return {.objection = no_such(call, "route", *name, "/npc route",
                                     names_in(call.scene.routes, &routes::Route::name)),
                .symbol = route_symbol(*name)};
    }
    const std::int64_t id = std::get<std::int64_t>(reference);
    const std::uint32_t most = call.stage.settings().max_routes;
    if (id >= 1 && id <= most) {
        return {static_cast<routes::RouteId>(id)};
    }
    return {.objection = {fmt::format("There is no route {}", quote(words_of(reference))),
                          fmt::format("Routes go from {} to {} (the setting {})", mark(1),
                                      mark(most), mark("max_routes"))}};
}

std::function<Outcome(const Call&)> on_npc(NpcVerb verb) {
    return [verb](const Call& call) {
        const auto found = find_npc(call, call.argument(0));
        return found.id ? verb(call, *found.id) : found.refusal();
    };
}

std::function<Outcome(const Call&)> on_route(RouteVerb verb) {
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
    return no_such(call, "place", key, "/npc place", [&] {
        std::vector<std::string_view> keys;
        keys.reserve(places.size());
        for (const auto& [known, place] : places) {
            keys.push_back(known);
        }
        return keys;
    });
}

Verdict check_daypart(const Call& call, const std::string& name) {
    const routines::Timekeeping& timekeeping = call.scene.town.timekeeping;
    if (timekeeping.daypart_named(name) != nullptr) {
        return std::nullopt;
    }
    Words names;
    std::ranges::transform(timekeeping.dayparts, std::back_inserter(names),
                           &routines::Daypart::name);
    return Objection{fmt::format("There is no daypart {}", quote(name)),
                     fmt::format("The dayparts are {}", list_of(names))};
}

Verdict check_line(std::string_view line) {
    // A merge may give the NPCs and routes in it longer numbers.
    constexpr std::size_t longest = longest_command - 32;
    if (line.size() <= longest) {
        return std::nullopt;
    }
    return Objection{fmt::format("In a scene that would be a line of {} bytes", mark(line.size())),
                     fmt::format("The limit is {}", mark(longest))};
}

Verdict check_cue(const std::string& cue) {
    if (cue != routes::player_cue) {
        return std::nullopt;
    }
    return Objection{fmt::format("{} cannot be a cue, since {} waits for a player", quote(cue),
                                 mark("await player")),
                     "Choose another word"};
}

Verdict check_emote(const Call& call, const std::string& emote, Reply& notes) {
    if (call.stage.emotes().contains(emote)) {
        return std::nullopt;
    }
    std::vector<std::string_view> known;
    for (const auto& [name, held] : call.stage.emotes()) {
        known.push_back(name);
    }
    const std::string meant = probably_meant(emote, known);
    return host_lacks(call,
                      {fmt::format("This game has no emote {}", quote(emote)),
                       meant.empty() ? fmt::format("{} lists them", mark("/npc emotes")) : meant},
                      notes);
}

Verdict check_model(const Call& call, const std::string& model, Reply& notes) {
    if (!call.stage.world().lacks_model(model)) {
        return std::nullopt;
    }
    return host_lacks(call,
                      {fmt::format("This game has no model {}", quote(model)),
                       "Name one that players can choose"},
                      notes);
}

Verdict check_caller_placement(const Call& call) {
    if (call.caller.placement) {
        return check_position(call.caller.placement->position);
    }
    return Objection{fmt::format("{} has no position of its own",
                                 call.in_file() ? "A scene file" : "The console"),
                     fmt::format("Give one with {}", mark("at <x> <y> <z>"))};
}

Verdict check_position(routes::Vector position) {
    const auto fits = [](double coordinate) { return std::abs(coordinate) <= farthest_coordinate; };
    if (fits(position.x) && fits(position.y) && fits(position.z)) {
        return std::nullopt;
    }
    return Objection{fmt::format("The position {} is too far out", mark(position)),
                     fmt::format("Coordinates go from {} to {}", mark(-farthest_coordinate),
                                 mark(farthest_coordinate))};
}

void note_camera(const Call& call, Reply& notes) {
    if (call.caller.spectator) {
        notes.append(
            Reply::ok("You are a spectator, so this is taken from your camera, even in mid-air"));
    }
}

std::string waypoint_symbol(routes::RouteId route, std::size_t number) {
    return fmt::format("waypoint {} {}", routes::number(route), number);
}

std::vector<std::string> symbols_defined_by(const Change& change) {
    std::vector<std::string> symbols;
    for (const RouteEdit& edit : change.routes) {
        symbols.push_back(waypoint_symbol(edit.id, edit.after.waypoints.size()));
        symbols.push_back(route_symbol(edit.after.name));
    }
    for (const NpcEdit& edit : change.npcs) {
        if (edit.after) {
            symbols.push_back(npc_symbol(routes::number(edit.number)));
            symbols.push_back(npc_symbol(edit.after->key));
        }
    }
    return symbols;
}

} // namespace troupe::commands
