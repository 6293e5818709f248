// Stages that several test files start from.
#pragma once

#include <string>

namespace troupe::tests {

/// NPC 1 (ann) walks route 1 from 0 0 0. It reaches waypoint N after about 2N seconds.
inline const std::string square = R"(
    /npc route 1 1 at 300 0 0
    /npc route 1 2 at 600 0 0
    /npc route 1 3 at 600 300 0
    /npc route 1 4 at 300 300 0
    /npc spawn key ann name Ann at 0 0 0 route 1
    )";

} // namespace troupe::tests
