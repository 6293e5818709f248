#pragma once

#include "routines/habits/habit.hpp"
#include "stage/wording/reply.hpp"

namespace troupe::commands {

/// A warning if any of them has failed.
Reply list_habits(std::span<const routines::Habit> habits);

/// For admins, when a habit first fails.
Reply report_habit_errors(const std::vector<std::string>& errors);

} // namespace troupe::commands
