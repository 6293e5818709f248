#pragma once

#include "commands/command.hpp"

namespace troupe::plugin {

/// What follows `/npc`, or the slash of a command that stands alone, or nothing for a line that is
/// the host's.
///
/// A secret command counts even with its slash or its space missing, or with a slip in its name:
/// the other choice is to show a password to everyone.
std::optional<std::string_view> command_in(std::string_view line, const commands::Commands& all);

/// As much of a command as may be logged when the rest could be a password.
std::string first_word(std::string_view command);

} // namespace troupe::plugin
