#include "commands/writing/life.hpp"

#include "commands/verbs/npc_options.hpp"
#include "commands/writing/times.hpp"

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

std::string describe_person(const routines::Person& person) {
    std::string words = person_words(person);
    for (const auto& [name, value] : person.stats) {
        words += fmt::format("{}stat {} {}", words.empty() ? "" : " ", name, value);
    }
    return mark(words);
}

std::string describe_household(const Scene& scene, routes::NpcNumber npc) {
    const auto [home, job] = household_of(npc, scene.town, scene.story);
    return fmt::format("{}, and {}", home.empty() ? "it has no home" : "its home is " + mark(home),
                       job.empty() ? "it has no job" : "its job is " + mark(job));
}

std::string describe_plan(const Scene& scene, routes::NpcNumber npc, const routines::Plan* plan) {
    const routines::GameTime now = scene.story.clock.now();
    if (plan == nullptr) {
        return "It is in the planner's queue for its first plan";
    }
    const std::string who = plan->habit.empty() ? "No habit had a plan, so its home or job"
                                                : "The habit " + mark(plan->habit);
    const std::string until = !plan->holds_at(now)
                                  ? ", and it is in the planner's queue for the next plan"
                              : plan->until - now < routines::one_day
                                  ? " until " + mark(minute_of(plan->until))
                                  : " until day " + mark(routines::day_of(plan->until));
    return sentences(
        plan->place.empty()
            ? "No habit had a plan and there is no house for it, so its base behaviour goes on"
            : fmt::format("{} sent it to {}{}", who, mark(plan->place), until),
        "For its habits, " + describe_household(scene, npc));
}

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
