#pragma once

#include "commands/grammar/parsed.hpp"
#include "stage/wording/reply.hpp"

namespace troupe::commands {

/// A line for each: how the words were read, and how to get the other reading.
Reply warnings_of(const Doubts& doubts);

/// For a line of a file that defines `what` once more, as a copied line does.
Reply replaces_earlier_line(std::string_view what);

} // namespace troupe::commands
