// What the targets start from.
#pragma once

#include "tests/stress/strict_host.hpp"

namespace troupe::stress {

std::vector<std::string> lines_of(const std::string& input);

/// Making an instance would be most of the work, so both give the same one, cleared.
StrictHost& empty_stage();
/// It has route 1, the place `inn` and the NPC `guard`.
StrictHost& small_stage();

} // namespace troupe::stress
