#pragma once

#include "commands/stage/stage.hpp"
#include "commands/writing/reply.hpp"

/// Habits, homes and jobs in words.
namespace troupe::commands {

/// The options that admins have set.
std::string describe_person(const routines::Person& person);
/// `its home is hut, and it has no job`
std::string describe_household(const Scene& scene, routes::NpcNumber npc);
/// Which habit sent it where. `plan` may be null.
std::string describe_plan(const Scene& scene, routes::NpcNumber npc, const routines::Plan* plan);

/// A warning if any of them has failed.
Reply list_habits(std::span<const routines::Habit> habits);
/// For admins, when a habit first fails.
Reply report_habit_errors(const std::vector<std::string>& errors);

} // namespace troupe::commands
