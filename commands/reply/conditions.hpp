#pragma once

#include "routines/facts.hpp"
#include "stage/wording/reply.hpp"

namespace troupe::commands {

/// Sets `condition`, or else says what is wrong with `text`, and where.
Verdict read_condition(routines::Condition& condition, std::string_view text);

/// A value as admins are shown it: an hour is rounded.
std::string shown_value(const routines::Variable& variable, const routines::Facts& facts);
/// `gold is 3, maya.location is empty`
std::string describe_values(const routines::Condition& condition, const routines::Facts& facts);

} // namespace troupe::commands
