// The part of `why` that is about a routine.
#include "commands/nouns/npc_options.hpp"
#include "commands/nouns/routine.hpp"
#include "commands/nouns/why.hpp"
#include "commands/reply/conditions.hpp"
#include "commands/reply/times.hpp"
#include "stage/stage.hpp"

namespace troupe::commands {
namespace {

using namespace routines;

std::string describe_hindrance(Obstacle obstacle, const Times& times, const Facts& facts) {
    if (obstacle == Obstacle::no_clock) {
        return "the clock is off";
    }
    const GameTime now = *facts.time;
    if (obstacle == Obstacle::hours) {
        return fmt::format("its time is {}, and it is {}", mark(hours_words(*times.hours)),
                           mark(minute_of(now)));
    }
    if (obstacle == Obstacle::daypart) {
        return fmt::format("its daypart is {}, and it is {}", list_of(times.dayparts, "or"),
                           mark(facts.town.timekeeping.daypart_at(now).name));
    }
    const bool today_counts = (times.days >> weekday_of(now) & 1) != 0;
    return fmt::format("its days are {}, and {} {}", mark(weekdays_words(times.days)),
                       today_counts ? "these hours still belong to" : "it is",
                       mark(weekday_names.at((weekday_of(now) + (today_counts ? 6 : 0)) % 7)));
}

std::string why_not(const Rule& rule, const Facts& facts) {
    const Obstacle obstacle = obstacle_to(rule, facts);
    if (obstacle == Obstacle::disabled) {
        return fmt::format("it is disabled, with {}", mark("enabled off"));
    }
    if (obstacle == Obstacle::condition) {
        return fmt::format("its condition \"{}\" does not hold: {}", mark(rule.condition.text()),
                           describe_values(rule.condition, facts));
    }
    return describe_hindrance(obstacle, rule.times, facts);
}

std::string why_not(const QuestMove& move, const Facts& facts) {
    const Obstacle obstacle = obstacle_to(move, facts);
    if (obstacle != Obstacle::quest) {
        return describe_hindrance(obstacle, move.times, facts);
    }
    const Quest& quest = record_in(facts.story.quests, move.quest);
    if (quest.state != Quest::State::active) {
        return "the quest is " + mark(quest.state_word());
    }
    return quest.step.empty() ? "the quest is at no step"
                              : "the quest is at step " + mark(quest.step);
}

/// Which habit sent it where. `plan` may be null.
std::string describe_plan(const Scene& scene, NpcNumber npc, const routines::Plan* plan) {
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

std::string name_move(const QuestMove& move) {
    return fmt::format("the move of quest {} at step {}", mark(move.quest), mark(move.step));
}

std::string describe_winner(const Choice& choice) {
    if (choice.move != nullptr) {
        return fmt::format("That was chosen by {}, which comes before every rule",
                           name_move(*choice.move));
    }
    if (choice.fallback == nullptr) {
        return fmt::format("That was chosen by {}: {}", name_rule(*choice.rule),
                           describe_rule(*choice.rule));
    }
    std::string sequel;
    if (choice.fallback->kind == Fallback::Kind::hold) {
        sequel = choice.rule != nullptr
                     ? "It carries on " + name_rule(*choice.rule)
                     : "It has had no rule to carry on, so its base behaviour goes on";
    }
    return sentences(fmt::format("No rule of the profile {} applies, so the fallback {} chose that",
                                 mark(choice.profile), mark(words_of(*choice.fallback))),
                     sequel);
}

/// The rules that would have won had they applied, the strongest first.
std::vector<const Rule*> rules_above(const Routine& routine, const Choice& choice) {
    std::vector<const Rule*> rules;
    for (const Rule& rule : routine.rules) {
        if (rule.profile == choice.profile) {
            rules.push_back(&rule);
        }
    }
    std::ranges::stable_sort(rules, std::greater{}, &Rule::priority);
    if (choice.fallback == nullptr) {
        rules.erase(std::ranges::find(rules, choice.rule), rules.end());
    }
    return rules;
}

} // namespace

Reply explain_routine(const Stage& stage, NpcNumber npc) {
    const auto choice = stage.scheduler().choice_of(npc);
    if (!choice) {
        return {};
    }
    if (!stage.scene().cast.at(npc).follows_routine) {
        return Reply::ok(fmt::format("Its routine is off until {}",
                                     mark_command("edit {} routine on", number(npc))));
    }
    const Facts facts = stage.scheduler().facts();
    const Routine& routine = record_in(stage.scene().town.routines, npc);
    Reply reply = Reply::ok(describe_winner(*choice));
    if (choice->is_left_to_habits()) {
        reply.add(describe_plan(stage.scene(), npc, choice->plan));
    }
    for (const QuestMove& move : routine.moves) {
        if (&move == choice->move) {
            return reply;
        }
        reply.add(fmt::format("  Not {}: {}", name_move(move), why_not(move, facts)));
    }
    for (const Rule* rule : rules_above(routine, *choice)) {
        reply.add(fmt::format("  Not {}: {}", name_rule(*rule), why_not(*rule, facts)));
    }
    return reply;
}

} // namespace troupe::commands
