#pragma once

#include "commands/grammar/syntax.hpp"

namespace troupe::commands {

/// `/npc route <id> <wp> [options]`
std::string usage_of(const CommandSyntax& syntax, std::string_view prefix = "/npc ");
/// `yaw <deg>|none`
std::string usage_of(const OptionSyntax& option);

} // namespace troupe::commands
