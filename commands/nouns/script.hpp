#pragma once

#include "commands/command.hpp"

namespace troupe::commands {

/// Looks for what would go wrong in it, without playing it.
Reply check_script(const Call& call, const std::string& name);

/// As an admin would type it, after `add`.
std::string typed_step(const routines::Step& step);
/// As a scene has it.
std::string step_line(std::string_view script, const routines::Step& step);

} // namespace troupe::commands
