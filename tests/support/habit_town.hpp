// The small town, with Maya left to her habits.
#pragma once

#include "tests/support/town.hpp"

namespace troupe::tests {

/// The pack `test` disables all of the pack `base`. Maya lives at the inn (a `house`) and works at
/// the bakery (a `shop`, open 6-12). The park is `green`.
class HabitTown : public Town {
public:
    HabitTown();

    /// Writes `routines/test/AI/<name>.lua`.
    void write_habit(const std::string& name, const std::string& source) const;
    /// Makes `source` the habit `test.lua`, and lets Maya plan.
    void plan_with(const std::string& source);
    /// What Lua makes of the expression, as a variable.
    std::string evaluate(const std::string& expression);
    void configure(const char* setting, const std::string& value) const;
};

} // namespace troupe::tests
