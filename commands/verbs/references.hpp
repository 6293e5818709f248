#pragma once

#include "commands/verbs/option.hpp"

/// The things that commands name: NPCs, routes, places, cues, emotes and models, and where the
/// caller is.
namespace troupe::commands {

constexpr double highest_npc_number = 1'000'000;

/// `keywords` are further words that may stand in its place.
ValueSyntax npc_argument(std::vector<std::string_view> keywords = {});
ValueSyntax route_argument(std::vector<std::string_view> keywords = {});
ValueSyntax waypoint_argument();
ValueSyntax place_argument();
ValueSyntax on_or_off();
/// A last word that may be left out.
Part maybe(std::string_view word);

/// What a reference names, or why it names nothing.
template <class Id>
struct Found {
    std::optional<Id> id;
    Objection objection;
    /// The `Outcome::awaits` of a line that needs it, if a line further down could define it.
    std::string symbol;

    [[nodiscard]] Outcome refusal() const {
        Outcome outcome = refused_for(objection);
        outcome.awaits = symbol;
        return outcome;
    }
};

Found<routes::NpcNumber> find_npc(const Call& call, const Value& reference);
Found<routes::RouteId> find_route(const Call& call, const Value& reference);
/// `word` was not read by the grammar.
Found<routes::NpcNumber> find_npc_by_word(const Call& call, std::string_view word);

using NpcVerb = Outcome (*)(const Call&, routes::NpcNumber);
using RouteVerb = Outcome (*)(const Call&, routes::RouteId);

/// A command's `run` that gives `verb` what its first argument names, or refuses.
std::function<Outcome(const Call&)> on_npc(NpcVerb verb);
std::function<Outcome(const Call&)> on_route(RouteVerb verb);

/// These object if there is no such thing.
Verdict check_place(const Call& call, const std::string& key);
Verdict check_daypart(const Call& call, const std::string& name);
/// Objects to a line that a scene could not load again.
Verdict check_line(std::string_view line);

/// Objects to the one word that cannot be a cue.
Verdict check_cue(const std::string& cue);
/// Objects if the host lacks it. A file may name it all the same, and gets a warning in `notes`.
Verdict check_emote(const Call& call, const std::string& emote, Reply& notes);
Verdict check_model(const Call& call, const std::string& model, Reply& notes);

/// Objects unless the caller stands somewhere that a scene can hold.
Verdict check_caller_placement(const Call& call);
Verdict check_position(routes::Vector position);
/// Says so in `notes` if the caller's position is a spectator's camera.
void note_camera(const Call& call, Reply& notes);

/// The `Outcome::awaits` of a command that should run after all other lines.
constexpr std::string_view end_of_file = "end of file";
/// That of a `Command::read_last`, which comes after those.
constexpr std::string_view all_defined = "all defined";
/// The `Outcome::awaits` of a command that needs waypoint `number` of the route to exist.
std::string waypoint_symbol(routes::RouteId route, std::size_t number);
/// Every `Outcome::awaits` that `change` satisfies.
std::vector<std::string> symbols_defined_by(const Change& change);

} // namespace troupe::commands
