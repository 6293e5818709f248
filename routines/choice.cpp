#include "routines/choice.hpp"

#include <cmath>

namespace troupe::routines {
namespace {

using routes::NpcNumber;

const Rule* best_rule(const Routine& routine, std::string_view profile, const Facts& facts) {
    const Rule* best = nullptr;
    for (const Rule& rule : routine.rules) {
        if ((best == nullptr || rule.priority > best->priority) && rule.profile == profile &&
            obstacle_to(rule, facts) == Obstacle::none) {
            best = &rule;
        }
    }
    return best;
}

class TurningPoints {
public:
    explicit TurningPoints(const Timekeeping& timekeeping) : timekeeping_{timekeeping} {}

    void add(const Times& times) {
        if (times.hours) {
            points_.insert(points_.end(), {times.hours->from, times.hours->to});
        }
        by_daypart_ = by_daypart_ || !times.dayparts.empty();
    }

    void add(const Comparison& comparison) {
        by_daypart_ = by_daypart_ || comparison.variable.kind == Variable::Kind::daypart;
        if (comparison.variable.kind != Variable::Kind::hour) {
            return;
        }
        if (*comparison.number >= 0 && *comparison.number <= 24) {
            // The hour reaches the number in one of these minutes, and passes it in one.
            const GameTime nearest = std::llround(*comparison.number * 60) * one_minute;
            points_.insert(points_.end(), {nearest, nearest + one_minute});
        }
    }

    std::vector<GameTime> sorted() && {
        for (const Daypart& daypart : timekeeping_.dayparts) {
            points_.push_back(by_daypart_ ? daypart.start : GameTime{});
        }
        std::erase_if(points_, [](GameTime point) { return point >= one_day; });
        std::ranges::sort(points_);
        points_.erase(std::unique(points_.begin(), points_.end()), points_.end());
        return std::move(points_);
    }

private:
    const Timekeeping& timekeeping_;
    std::vector<GameTime> points_{GameTime{}};
    bool by_daypart_ = false;
};

bool same_stay(const Choice& a, const Choice& b) {
    const auto duty_of = [](const Choice& choice) {
        const bool roams = choice.place().empty() && choice.rule != nullptr;
        return roams ? choice.rule->duty : routes::Duty{};
    };
    return a.place() == b.place() && a.passes_by() == b.passes_by() &&
           a.is_absent() == b.is_absent() && duty_of(a) == duty_of(b);
}

} // namespace

Obstacle obstacle_to(const Times& times, const Facts& facts) {
    if (!facts.time) {
        return times.is_always() ? Obstacle::none : Obstacle::no_clock;
    }
    const GameTime hour = time_of_day(*facts.time);
    if (times.hours && !times.hours->contains(hour)) {
        return Obstacle::hours;
    }
    bool began_yesterday = times.hours && times.hours->began_yesterday(hour);
    if (!times.dayparts.empty()) {
        const Daypart& daypart = facts.town.timekeeping.daypart_at(hour);
        if (std::ranges::count(times.dayparts, daypart.name) == 0) {
            return Obstacle::daypart;
        }
        began_yesterday = began_yesterday || hour < daypart.start;
    }
    const std::size_t weekday = (weekday_of(*facts.time) + (began_yesterday ? 6 : 0)) % 7;
    return (times.days >> weekday & 1) != 0 ? Obstacle::none : Obstacle::days;
}

Obstacle obstacle_to(const Rule& rule, const Facts& facts) {
    const Obstacle obstacle = rule.enabled ? obstacle_to(rule.times, facts) : Obstacle::disabled;
    return obstacle != Obstacle::none || facts.holds(rule.condition) ? obstacle
                                                                     : Obstacle::condition;
}

Obstacle obstacle_to(const QuestMove& move, const Facts& facts) {
    const Quest& quest = record_in(facts.story.quests, move.quest);
    return quest.state == Quest::State::active && quest.step == move.step
               ? obstacle_to(move.times, facts)
               : Obstacle::quest;
}

bool Choice::is_absent() const {
    return move == nullptr &&
           (rule != nullptr ? rule->absent : fallback->kind == Fallback::Kind::absent);
}

bool Choice::passes_by() const {
    if (plan != nullptr) {
        return plan->place.empty();
    }
    return move == nullptr && rule == nullptr && fallback->kind != Fallback::Kind::place &&
           fallback->kind != Fallback::Kind::absent;
}

std::string_view Choice::place() const {
    if (move != nullptr) {
        return move->destination.place;
    }
    if (plan != nullptr) {
        return plan->place;
    }
    return rule != nullptr ? rule->destination.place : fallback->place;
}

Choice choose(NpcNumber npc, const Routine& routine, const Facts& facts,
              std::string_view last_rule) {
    static const Fallback base;
    Choice choice{.profile = active_profile(routine, facts.story, npc)};
    if (!facts.cast.at(npc).follows_routine) {
        choice.fallback = &base;
        return choice;
    }
    const auto move = std::ranges::find_if(routine.moves, [&](const QuestMove& each) {
        return obstacle_to(each, facts) == Obstacle::none;
    });
    choice.move = move != routine.moves.end() ? &*move : nullptr;
    choice.rule = best_rule(routine, choice.profile, facts);
    if (choice.rule == nullptr) {
        choice.fallback = &routine.fallback_of(choice.profile);
        const Rule* last = routine.rule_named(last_rule);
        if (choice.fallback->kind == Fallback::Kind::hold && last != nullptr && last->enabled) {
            choice.rule = last;
        }
    }
    return choice;
}

std::vector<GameTime> turning_points(const Routine& routine, const Timekeeping& timekeeping) {
    TurningPoints points{timekeeping};
    for (const QuestMove& move : routine.moves) {
        points.add(move.times);
    }
    for (const Rule& rule : routine.rules) {
        points.add(rule.times);
        for (const Comparison& comparison : rule.condition.comparisons()) {
            points.add(comparison);
        }
    }
    return std::move(points).sorted();
}

GameTime next_turn(std::span<const GameTime> turning_points, GameTime time) {
    const auto later = std::ranges::upper_bound(turning_points, time_of_day(time));
    return midnight_before(time) + (later != turning_points.end() ? *later : one_day);
}

std::string_view last_rule_before(NpcNumber npc, const Routine& routine, const Facts& facts) {
    const std::string_view profile = choose(npc, routine, facts, "").profile;
    if (!facts.time || routine.fallback_of(profile).kind != Fallback::Kind::hold) {
        return {};
    }
    const std::vector<GameTime> points = turning_points(routine, facts.town.timekeeping);
    const GameTime earliest = std::max(*facts.time - 7 * one_day, opening_time);
    for (GameTime time = *facts.time; time >= earliest;) {
        if (const Rule* rule = best_rule(routine, profile, facts.at(time))) {
            return rule->id;
        }
        const GameTime latest_turn =
            *std::prev(std::ranges::upper_bound(points, time_of_day(time)));
        time = midnight_before(time) + latest_turn - GameTime{1};
    }
    return {};
}

std::vector<Stay> forecast(NpcNumber npc, const Routine& routine, const Facts& facts, GameTime from,
                           GameTime to) {
    const std::vector<GameTime> points = turning_points(routine, facts.town.timekeeping);
    std::string_view last_rule = last_rule_before(npc, routine, facts.at(from));
    std::vector<Stay> stays;
    for (GameTime time = from; time < to; time = next_turn(points, time)) {
        const Choice choice = choose(npc, routine, facts.at(time), last_rule);
        last_rule = choice.rule != nullptr ? choice.rule->id : last_rule;
        if (stays.empty() || !same_stay(stays.back().choice, choice)) {
            stays.push_back({time, choice});
        }
    }
    return stays;
}

} // namespace troupe::routines
