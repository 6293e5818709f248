#pragma once

#include "commands/command.hpp"

namespace troupe::commands {

/// As an admin would type it.
std::string trigger_words(const routines::Trigger& trigger);

ValueSyntax trigger_argument();
/// Objects if there is no such trigger.
Verdict check_trigger(const Call& call, routines::TriggerId id);

} // namespace troupe::commands
