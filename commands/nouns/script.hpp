#pragma once

#include "commands/command.hpp"

namespace troupe::commands {

/// Looks for what would go wrong in it, without playing it.
Reply check_script(const Call& call, const std::string& name);

} // namespace troupe::commands
