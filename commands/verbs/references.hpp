#pragma once

#include "commands/verbs/option.hpp"

/// How commands name NPCs, routes and places.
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

/// Objects if there is no such place.
Verdict check_place(const Call& call, const std::string& key);

} // namespace troupe::commands
