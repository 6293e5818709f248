#pragma once

#include "routines/habits/community.hpp"
#include "routines/habits/habit.hpp"

namespace troupe::routines {

/// Makes the plans of those who are left to their habits, a few in each second.
class Planner {
public:
    Planner(Community& community, Scheduler& scheduler)
        : community_{community}, scheduler_{scheduler} {}

    /// Every plan then expires, so that the new habits show at once.
    void set_habits(std::vector<HabitFile> files);
    /// Compiled, so that they have their errors.
    std::span<const Habit> habits();

    /// Call it each frame, between the scheduler's `run_clock` and its `decide`.
    void run(Time elapsed, double plans_per_second);
    /// The errors of the habits that have failed for the first time since it was last asked.
    std::vector<std::string> take_errors() { return std::exchange(errors_, {}); }

private:
    /// A plan that is being made. Slow habits may spread that over several frames.
    struct Draft {
        std::optional<routes::NpcNumber> npc;
        std::vector<std::size_t> order; ///< Of the habits.
        std::size_t next = 0;
    };

    void collect_error(Habit& habit);
    void begin_draft(routes::NpcNumber npc);
    /// Runs the draft's next habit, or ends the draft. Returns the steps that it took.
    std::size_t work_on_draft();
    Plan usual_plan(routes::NpcNumber npc);

    Community& community_;
    Scheduler& scheduler_;
    std::vector<Habit> habits_;
    Draft draft_;
    double allowance_ = 0; ///< The plans that may be begun.
    std::vector<std::string> errors_;
};

} // namespace troupe::routines
