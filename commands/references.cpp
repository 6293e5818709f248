#include "commands/references.hpp"

#include "base/text.hpp"
#include "commands/grammar/line_reader.hpp"
#include "commands/symbols.hpp"
#include "routes/sight.hpp"
#include "stage/stage.hpp"

#include <fmt/format.h>

namespace troupe::commands {
namespace {

/// How well the caller aims at a figure. The least is the best.
struct Aim {
    bool beside = false; ///< It is not under the crosshair.
    double distance = 0;

    auto operator<=>(const Aim&) const = default;
};

/// Nothing if the figure at `place` is too far off the crosshair.
std::optional<Aim> aim_at(const Caller& caller, Vector place) {
    constexpr double half_a_body = 15;
    constexpr double widest_angle = 30;
    // Where a figure's feet and the top of its head are, from the caller's eyes, if the two have
    // the same position. A camera's eyes are at its position, and hosts differ in where the feet
    // are.
    const auto [feet, head] = caller.spectator ? std::pair{-24.0, 56.0} : std::pair{-50.0, 6.0};
    // The pitch points down.
    const Vector tilt = heading(-caller.pitch);
    const Vector sight = heading(caller.placement->yaw) * tilt.x + Vector{0, 0, tilt.y};
    const Vector gap = place - caller.placement->position;
    // To the figure's point that is nearest to the line of sight.
    const double line_height = dot(level(gap), sight) * sight.z / std::max(tilt.x * tilt.x, 1e-9);
    const Vector way{gap.x, gap.y, std::clamp(line_height, gap.z + feet, gap.z + head)};
    const double along = dot(way, sight);
    const double off = length(way - sight * along);
    const bool beside = off > half_a_body;
    if (along < 0 || (beside && along < length(way) * heading(widest_angle).x)) {
        return std::nullopt;
    }
    return Aim{beside, length(gap)};
}

Found<NpcNumber> find_npc_in_sight(const Call& call) {
    if (!call.caller.placement) {
        return {.objection = {fmt::format("{} needs a player who looks at an NPC", quote("this")),
                              "Give its number or its key"}};
    }
    std::vector<std::pair<Aim, NpcNumber>> aims;
    for (const auto& [number, npc] : call.scene.cast) {
        const routes::LiveNpc live = call.stage.npc(number);
        if (const auto aim =
                live.has_body() ? aim_at(call.caller, live.position()) : std::nullopt) {
            aims.emplace_back(*aim, number);
        }
    }
    std::ranges::sort(aims);
    std::vector<NpcNumber> ahead(aims.size());
    std::ranges::transform(aims, ahead.begin(), [](const auto& each) { return each.second; });
    return {routes::first_in_sight(call.stage.live(), call.caller.placement->position, ahead),
            {fmt::format("There is no NPC in front of you for {} to mean", quote("this")),
             "Look at one that is in sight, or give its number or its key"}};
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

} // namespace

ValueSyntax npc_argument(std::vector<std::string_view> keywords) {
    keywords.emplace_back("this");
    return {Takes::reference,    "<npc>",
            std::move(keywords), 1,
            highest_npc_number,  "the number or the key of an NPC"};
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

ValueSyntax on_or_off() {
    return {.kind = Takes::keyword, .keywords = {"on", "off"}};
}

ValueSyntax one_of(std::span<const std::string_view> words) {
    return {.kind = Takes::keyword, .keywords = {words.begin(), words.end()}};
}

ValueSyntax units_syntax(std::string_view label, std::vector<std::string_view> keywords) {
    return {Takes::whole, label, std::move(keywords), 1, farthest_coordinate};
}

ValueSyntax position_syntax() {
    return {Takes::position, "<x> <y> <z>"};
}

ValueSyntax speed_syntax() {
    return {Takes::number, "<units per second>", {"walk", "run"}, 0.1, 100'000};
}

Part maybe(std::string_view word) {
    return optionally({.kind = Takes::keyword, .keywords = {word}});
}

Found<NpcNumber> find_npc(const Call& call, const Value& reference) {
    const routes::Cast& cast = call.scene.cast;
    if (is_keyword(reference)) {
        return find_npc_in_sight(call);
    }
    const auto* key = std::get_if<std::string>(&reference);
    const auto npc = key != nullptr ? cast.with_key(*key)
                                    : static_cast<NpcNumber>(std::get<std::int64_t>(reference));
    if (npc && cast.contains(*npc)) {
        return {npc};
    }
    const std::string typed = words_of(reference);
    return {.objection =
                no_such(call, "NPC", typed, "/npc list", names_in(cast, &routes::Npc::key)),
            .symbol = npc_symbol(typed)};
}

Found<NpcNumber> find_npc_by_word(const Call& call, std::string_view word) {
    LineReader reader{word, Origin::chat};
    const Converted converted =
        reader.take_keyword("this") ? Keyword{"this"} : reader.take_value(npc_argument());
    const auto* reference = std::get_if<Value>(&converted);
    return find_npc(call, reference != nullptr && reader.at_end() ? *reference
                                                                  : Value{std::string{word}});
}

Found<RouteId> find_route(const Call& call, const Value& reference) {
    if (const auto* name = std::get_if<std::string>(&reference)) {
        if (const auto id = call.scene.route_named(*name)) {
            return {id};
        }
        return {.objection = no_such(call, "route", *name, "/npc route",
                                     names_in(call.scene.routes, &routes::Route::name)),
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

Verdict check_spot(const Call& call, const routines::Destination& destination) {
    const auto& [key, spot, look] = destination;
    if (spot.empty() || call.in_file() ||
        routines::record_in(call.scene.town.places, key).spot_named(spot) != nullptr) {
        return {};
    }
    if (key.empty()) {
        return Objection{fmt::format("The spot {} needs its {}", quote(spot), mark("place"))};
    }
    return Objection{
        fmt::format("The place {} has no spot {}", mark(key), quote(spot)),
        fmt::format("{} makes it", mark(fmt::format("/npc place {} spot {}", key, spot)))};
}

} // namespace troupe::commands
