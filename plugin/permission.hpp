#pragma once

#include "commands/command_table.hpp"

namespace troupe::plugin {

/// Why the caller may not give that line, if they may not.
std::optional<Reply> refusal_of(const commands::Parsed& parsed, const commands::Caller& caller,
                                const commands::CommandTable& table);

} // namespace troupe::plugin
