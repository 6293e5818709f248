#include "tests/support/habit_town.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"

namespace troupe::tests {

HabitTown::HabitTown()
    : Town{{"place inn tag house", "place bakery tag shop tag warm open 6-12",
            "place park tag green", "edit maya home inn job bakery", "fallback maya life"}} {
    const auto base = source_folder() / "routines/base/AI";
    for (const auto& entry : std::filesystem::recursive_directory_iterator{base}) {
        if (entry.is_regular_file()) {
            write_habit(entry.path().lexically_relative(base).replace_extension(), "");
        }
    }
    direct({"habits reload"});
}

void HabitTown::write_habit(const std::string& name, const std::string& source) const {
    data.write("routines/test/AI/" + name + ".lua", source);
}

void HabitTown::plan_with(const std::string& source) {
    write_habit("test", source);
    npc("habits reload");
    run(250);
}

std::string HabitTown::evaluate(const std::string& expression) {
    direct({"unset maya.result"});
    plan_with("AI:setVar('result', tostring(" + expression + "))");
    const Reply habits = npc("habits");
    return habits == ok() ? get("maya.result") : habits.text;
}

void HabitTown::configure(const char* setting, const std::string& value) const {
    REQUIRE(plugin().configure(instance(), setting, value.c_str()) == nullptr);
}

} // namespace troupe::tests
