#pragma once

#include "commands/option.hpp"
#include "stage/action/actions.hpp"

/// How the language reaches the table of actions.
namespace troupe::commands {

/// Runs it for a typed command or a line of a file.
stage::Effect act(const Call& call, const routes::Action& action);
/// For an action that was typed.
Reply reply_to(const Stage& stage, const stage::Effect& effect);

/// The action of that kind, with what the grammar has read for it.
routes::Action action_from(const stage::ActionKind& kind, const Value& value);
/// That of its option.
Check check_of(const stage::ActionKind& kind);
/// `say "Hello"`
std::string words_of(const routes::Action& action, Quoting quoted);

} // namespace troupe::commands
