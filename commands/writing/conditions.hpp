#pragma once

#include "commands/writing/mistakes.hpp"
#include "routines/facts.hpp"

namespace troupe::commands {

/// What is wrong with the condition `text`, and where.
Objection objection_to(const routines::ConditionError& error, std::string_view text);

/// A value as admins are shown it: an hour is rounded.
std::string shown_value(const routines::Variable& variable, const routines::Facts& facts);
/// `gold is 3, maya.location is empty`
std::string describe_values(const routines::Condition& condition, const routines::Facts& facts);

} // namespace troupe::commands
