#pragma once

#include "commands/command.hpp"

namespace troupe::commands {

/// One line for each other admin who is on and should know of a command that has taken effect.
std::vector<std::pair<routes::PlayerId, Reply>> notices_of(const Call& call,
                                                           const Command& command);

} // namespace troupe::commands
