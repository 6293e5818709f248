#pragma once

#include "commands/grammar/parsed.hpp"
#include "stage/wording/reply.hpp"

namespace troupe::commands {

Objection objection_to(const ParseError& error);

/// For a line that takes effect up to its bad word.
Reply stopped_at(const Objection& objection, Origin origin);

} // namespace troupe::commands
