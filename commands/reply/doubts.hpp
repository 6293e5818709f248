#pragma once

#include "commands/grammar/parsed.hpp"
#include "stage/wording/reply.hpp"

namespace troupe::commands {

/// A line for each: how the words were read, and how to get the other reading.
Reply warnings_of(const Doubts& doubts);

} // namespace troupe::commands
