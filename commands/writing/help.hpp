#pragma once

#include "commands/command.hpp"

namespace troupe::commands {

/// `/npc route <id> <wp> [options]`
std::string usage_of(const CommandSyntax& syntax, std::string_view prefix = "/npc ");
/// `yaw <deg>|none`
std::string usage_of(const OptionSyntax& option);

Reply overview(const Commands& commands);
/// `topic` is a command's first word, or an option.
Reply help_on(std::string_view topic, const Commands& commands);

} // namespace troupe::commands
