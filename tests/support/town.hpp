// A small town on the fake host, for the tests of routines.
#pragma once

#include "tests/support/fake_host.hpp"

namespace troupe::tests {

/// NPC 1 (maya) has her mark at 0 0 0 and no routine. The places bakery, park and inn are 300 units
/// east, north and west of it: two seconds' walk. The clock stands still.
class Town : public FakeHost {
public:
    /// `commands` follow those that lay out the town.
    explicit Town(const Texts& commands = {});

    /// Types `/npc` and the command.
    Reply npc(const std::string& command) { return type("/npc " + command); }
    /// What `/npc get` says.
    std::string get(const std::string& variable);
    /// The value of `maya.destination` at that hour of that day.
    std::string goal_at(int day, const std::string& hour);
    Point position(int npc);
    /// What the commands caused at once.
    Events caused_by(const Texts& commands);
};

} // namespace troupe::tests
