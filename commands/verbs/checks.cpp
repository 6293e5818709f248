#include "commands/verbs/checks.hpp"

#include "commands/grammar/text.hpp"

namespace troupe::commands {
namespace {

Verdict host_lacks(const Call& call, Objection objection, Reply& notes) {
    if (!call.in_file()) {
        return objection;
    }
    notes.append(Reply::warning(sentences(objection.fault, "The scene keeps it all the same")));
    return std::nullopt;
}

} // namespace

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

Verdict check_position(Vector position) {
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

} // namespace troupe::commands
