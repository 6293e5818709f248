#pragma once

#include "commands/command.hpp"

namespace troupe::commands {

/// For a word that begins no command: those that do what it means, or else "". That comes before
/// a guess by spelling, which would take `walk` for `talk`.
std::string advice_by_meaning(std::string_view word, const Commands& commands, Origin origin);

} // namespace troupe::commands
