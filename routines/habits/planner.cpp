#include "routines/habits/planner.hpp"

#include "routines/habits/visit.hpp"

#include <numeric>

namespace troupe::routines {

using routes::NpcNumber;

void Planner::set_habits(std::vector<HabitFile> files) {
    habits_ = habits_from(std::move(files));
    scheduler_.drop_plans();
    if (draft_.npc) {
        begin_draft(*draft_.npc);
    }
}

std::span<const Habit> Planner::habits() {
    for (Habit& habit : habits_) {
        habit.compile();
        collect_error(habit);
    }
    return habits_;
}

void Planner::collect_error(Habit& habit) {
    if (habit.take_news_of_error()) {
        errors_.push_back(habit.error());
    }
}

void Planner::run(Time elapsed, double plans_per_second) {
    // With the one run that may go beyond it, this is about 3 ms.
    constexpr std::size_t steps_a_frame = 60'000;
    // Time in which nobody needed a plan is not saved up.
    allowance_ = std::min(allowance_, 1.0) +
                 plans_per_second * std::chrono::duration<double>{elapsed}.count();
    if (!community_.reset_variables()) {
        return;
    }
    for (std::size_t steps = 0; steps < steps_a_frame;) {
        if (!draft_.npc || !scheduler_.awaits_plan(*draft_.npc)) {
            draft_.npc.reset();
            const auto npc = allowance_ >= 1 ? scheduler_.take_unplanned() : std::nullopt;
            if (!npc) {
                break;
            }
            allowance_ -= 1;
            begin_draft(*npc);
        }
        steps += work_on_draft();
    }
    allowance_ = scheduler_.anyone_unplanned() ? allowance_ : 0;
}

void Planner::begin_draft(NpcNumber npc) {
    std::vector<std::size_t>& order = draft_.order;
    draft_.npc = npc;
    draft_.next = 0;
    order.resize(habits_.size());
    std::iota(order.begin(), order.end(), 0);
    std::size_t tier_start = 0;
    for (std::size_t place = 1; place < order.size(); ++place) {
        if (habits_[place].file().high_priority != habits_[place - 1].file().high_priority) {
            tier_start = place;
        }
        std::swap(order[place],
                  order[tier_start + community_.chance().below(place - tier_start + 1)]);
    }
}

std::size_t Planner::work_on_draft() {
    constexpr std::size_t steps_to_carry_out = 300;
    const NpcNumber npc = *draft_.npc;
    std::optional<Plan> plan;
    std::size_t steps = 1;
    if (draft_.next == draft_.order.size()) {
        plan = usual_plan(npc);
    } else {
        Habit& habit = habits_[draft_.order[draft_.next++]];
        Visit visit{community_, npc};
        const Habit::Run run = habit.run(visit);
        steps += run.steps;
        if (run.succeeded && visit.plan()) {
            plan = visit.plan();
            plan->habit = habit.file().path();
        }
        collect_error(habit);
    }
    if (plan) {
        community_.household(npc);
        scheduler_.give_plan(npc, std::move(*plan));
        draft_.npc.reset();
    }
    return steps + (plan ? steps_to_carry_out : 0);
}

// It lasts to the next full hour, when the habits are asked again.
Plan Planner::usual_plan(NpcNumber npc) {
    constexpr Hours working_hours{9 * one_hour, 17 * one_hour};
    constexpr std::size_t saturday = 5;
    const GameTime now = community_.now();
    const auto [home, job] = community_.household(npc);
    const bool works =
        !job.empty() && weekday_of(now) < saturday && working_hours.contains(time_of_day(now));
    return {works ? job : home, "", now, now - now % one_hour + one_hour};
}

} // namespace troupe::routines
