#pragma once

#include "commands/verbs/option.hpp"

/// The options of places, spots, rules and quest moves.
namespace troupe::commands {

struct PlaceDraft : DraftOf<routines::Place> {
    bool position_given = false;
    bool yaw_given = false;
};
using SpotDraft = DraftOf<routines::Spot>;
using RuleDraft = DraftOf<routines::Rule>;
using MoveDraft = DraftOf<routines::QuestMove>;

/// A place may have many tags, so `tag` is not among those that are written.
const Options<PlaceDraft>& place_options();
const Options<SpotDraft>& spot_options();
const Options<RuleDraft>& rule_options();
const Options<MoveDraft>& move_options();

/// Puts the place where the caller stands.
Verdict place_at_caller(PlaceDraft& draft, const Call& call);
/// Objects to a spot that the place lacks. A file may name one, since spots can be deleted.
Verdict check_spot(const Call& call, const routines::Destination& destination);

/// The value of the option `if`.
ValueSyntax condition_syntax();
Verdict set_condition(routines::Condition& condition, const Value& value);

} // namespace troupe::commands
