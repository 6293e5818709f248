#include "commands/nouns/habits.hpp"

namespace troupe::commands {
namespace {

using routines::Habit;

std::string describe_state(const Habit& habit) {
    if (habit.is_switched_off()) {
        return fmt::format("{}: {}", mark("switched off"), habit.error());
    }
    if (habit.failures() > 0) {
        return fmt::format("{} so far: {}",
                           count(static_cast<std::size_t>(habit.failures()), "failure"),
                           habit.error());
    }
    return habit.has_code() ? "in use" : "disabled, since it has no code";
}

} // namespace

Reply list_habits(std::span<const Habit> habits) {
    Reply reply =
        Reply::ok(fmt::format("There are {}, the high tier first", count(habits.size(), "habit")));
    for (const Habit& habit : habits) {
        reply.append(
            {habit.failures() > 0 ? Reply::Kind::warning : Reply::Kind::ok,
             {sentences(fmt::format("  {}: {}", mark(habit.file().path()), describe_state(habit)),
                        habit.printed().empty() ? ""
                                                : "It last printed " + mark(habit.printed()))}});
    }
    return reply;
}

Reply report_habit_errors(const std::vector<std::string>& errors) {
    Reply reply;
    for (const std::string& error : errors) {
        reply.append(Reply::warning(
            sentences("A habit failed: " + mark(error), mark("/npc habits") + " tells more")));
    }
    return reply;
}

} // namespace troupe::commands
