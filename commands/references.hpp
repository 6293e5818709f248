#pragma once

#include "commands/option.hpp"
#include "stage/action/naming.hpp"

/// How commands name NPCs, routes and places.
namespace troupe::commands {

constexpr double farthest_speech = 10'000'000;

/// `keywords` are further words that may stand in its place.
ValueSyntax npc_argument(std::vector<std::string_view> keywords = {});
ValueSyntax who_argument(std::vector<std::string_view> keywords = {});
ValueSyntax route_argument(std::vector<std::string_view> keywords = {});
ValueSyntax waypoint_argument();
ValueSyntax place_argument();
/// The rest of the line as the value of a variable. It may be empty.
ValueSyntax value_argument();
ValueSyntax on_or_off();
/// One of `words`, as a keyword.
ValueSyntax one_of(std::span<const std::string_view> words);
/// A distance of at least 1.
ValueSyntax units_syntax(std::string_view label, std::vector<std::string_view> keywords = {});
ValueSyntax speed_syntax();
/// A last word that may be left out.
Part maybe(std::string_view word);

/// The value of the enum that the keyword names. `words` are in the enum's order.
template <class Enum>
Enum chosen(const Value& keyword, std::span<const std::string_view> words) {
    return static_cast<Enum>(std::ranges::find(words, std::get<Keyword>(keyword).word) -
                             words.begin());
}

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

stage::Naming naming_of(const Call& call);
Found<NpcNumber> find_npc(const Call& call, const Value& who);
Found<NpcList> find_npcs(const Call& call, const Value& who);
Found<RouteId> find_route(const Call& call, const Value& reference);
/// `word` was not read by the grammar.
Found<NpcNumber> find_npc_by_word(const Call& call, std::string_view word);
/// The same as a `<who>`. One with a space in it is a name.
Value who_in(std::string_view word);

using NpcVerb = Outcome (*)(const Call&, NpcNumber);
using RouteVerb = Outcome (*)(const Call&, RouteId);

/// A handler that gives `verb` what its first argument names, or refuses.
Handler on_npc(NpcVerb verb);
Handler on_route(RouteVerb verb);

/// Objects if there is no such place.
Verdict check_place(const Call& call, const std::string& key);

/// Objects to a spot that the place lacks. A file may name one, since spots can be deleted.
Verdict check_spot(const Call& call, const routines::Destination& destination);

} // namespace troupe::commands
