#pragma once

#include "commands/command_table.hpp"

namespace troupe::plugin {

/// JSON for tools, or nothing for an unknown topic.
std::optional<std::string> inspect(std::string_view topic, const commands::CommandTable& table,
                                   const commands::Stage& stage);

} // namespace troupe::plugin
