#include "commands/verbs/references.hpp"

#include <fmt/format.h>

namespace troupe::commands {
namespace {

std::string npc_symbol(const auto& number_or_key) {
    return fmt::format("npc {}", number_or_key);
}

std::string as_typed(const Value& reference) {
    const auto* key = std::get_if<std::string>(&reference);
    return key != nullptr ? *key : fmt::to_string(std::get<std::int64_t>(reference));
}

Verdict host_lacks(const Call& call, Objection objection, Reply& notes) {
    if (!call.in_file()) {
        return objection;
    }
    notes.append(Reply::warning(sentences(objection.fault, "The scene keeps it all the same")));
    return std::nullopt;
}

} // namespace

ValueSyntax npc_argument() {
    return {.kind = Kind::npc, .label = "<npc>", .least = 1, .most = highest_npc_number};
}

ValueSyntax route_argument() {
    return {.kind = Kind::whole, .label = "<id>"};
}

std::optional<routes::NpcNumber> find_npc(const Scene& scene, const Value& reference) {
    if (const auto* key = std::get_if<std::string>(&reference)) {
        return scene.cast.with_key(*key);
    }
    const auto npc = static_cast<routes::NpcNumber>(std::get<std::int64_t>(reference));
    return scene.cast.contains(npc) ? std::optional{npc} : std::nullopt;
}

Outcome no_such_npc(const Call& call, const Value& reference) {
    const std::string typed = as_typed(reference);
    std::string advice = "No line of the file spawns it";
    if (!call.in_file()) {
        std::vector<std::string_view> keys;
        for (const auto& [number, npc] : call.scene.cast.members()) {
            keys.push_back(npc.key);
        }
        advice = sentences(fmt::format("{} shows who is here", mark("/npc list")),
                           probably_meant(typed, keys));
    }
    Outcome outcome = refused_for({fmt::format("There is no NPC {}", quote(typed)), advice});
    outcome.awaits = npc_symbol(typed);
    return outcome;
}

std::function<Outcome(const Call&)> on_npc(NpcVerb verb) {
    return [verb](const Call& call) {
        const auto npc = find_npc(call.scene, call.argument(0));
        return npc ? verb(call, *npc) : no_such_npc(call, call.argument(0));
    };
}

std::function<Outcome(const Call&)> on_route(RouteVerb verb) {
    return [verb](const Call& call) -> Outcome {
        if (const Verdict objection = check_route_id(call, call.whole(0))) {
            return refused_for(*objection);
        }
        return verb(call, static_cast<routes::RouteId>(call.whole(0)));
    };
}

Verdict check_route_id(const Call& call, std::int64_t id) {
    const std::uint32_t most = call.stage.settings().max_routes;
    if (id >= 1 && id <= most) {
        return std::nullopt;
    }
    return Objection{fmt::format("There is no route {}", quote(fmt::to_string(id))),
                     fmt::format("Routes go from {} to {} (the setting {})", mark(1), mark(most),
                                 mark("max_routes"))};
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
        notes.add("You are a spectator, so this is taken from your camera, even in mid-air");
    }
}

std::string waypoint_symbol(routes::RouteId route, std::size_t number) {
    return fmt::format("waypoint {} {}", routes::number(route), number);
}

std::vector<std::string> symbols_defined_by(const Change& change) {
    std::vector<std::string> symbols;
    for (const RouteEdit& edit : change.routes) {
        symbols.push_back(waypoint_symbol(edit.id, edit.after.waypoints.size()));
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
