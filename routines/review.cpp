#include "routines/review.hpp"

#include "routines/choice.hpp"
#include "routines/spelling.hpp"

#include <boost/dynamic_bitset.hpp>

#include <cmath>

namespace troupe::routines {
namespace {

bool repeats_weekly(const Variable& variable) {
    return variable.is_time() && variable.kind != Variable::Kind::day;
}

Truth by_the_clock(const Comparison& comparison, const Facts& moment) {
    if (!repeats_weekly(comparison.variable)) {
        return Truth::unknown;
    }
    return moment.holds(comparison) ? Truth::yes : Truth::no;
}

Truth applies(const Rule& rule, const Facts& moment) {
    return rule.enabled && obstacle_to(rule.times, moment) == Obstacle::none
               ? rule.condition.truth([&](const auto& each) { return by_the_clock(each, moment); })
               : Truth::no;
}

/// Values for a variable that give its comparisons every outcome that is worth trying.
struct Trial {
    std::string_view variable;
    std::vector<std::string> values{"", "~"};
    std::size_t current = 0;
};

std::vector<Trial> trials_for(std::initializer_list<const Condition*> conditions) {
    std::vector<Trial> trials;
    for (const Condition* condition : conditions) {
        for (const Comparison& comparison : condition->comparisons()) {
            if (repeats_weekly(comparison.variable)) {
                continue;
            }
            const auto known =
                std::ranges::find(trials, comparison.variable.name, &Trial::variable);
            auto& values =
                (known != trials.end() ? *known
                                       : trials.emplace_back(Trial{comparison.variable.name}))
                    .values;
            values.insert(values.end(), {comparison.literal, comparison.literal + "~"});
            if (comparison.number) {
                values.back() = digits_of(std::nextafter(*comparison.number, HUGE_VAL));
                values.emplace_back("-1e300");
            }
        }
    }
    return trials;
}

bool try_next(std::vector<Trial>& trials) {
    return std::ranges::any_of(trials, [](Trial& trial) {
        trial.current = (trial.current + 1) % trial.values.size();
        return trial.current != 0;
    });
}

using Moments = boost::dynamic_bitset<>;

/// False only if the two are sure never to apply together.
bool hours_meet(const Rule& first, const Rule& second) {
    const auto& a = first.times.hours;
    const auto& b = second.times.hours;
    return !a || !b || a->contains(time_of_day(b->from)) || b->contains(time_of_day(a->from));
}

class Review {
public:
    Review(const Routine& routine, const Facts& facts)
        : rules_{routine.rules}, facts_{facts},
          points_{turning_points(routine, facts.town.timekeeping)}, weeks_(rules_.size()) {}

    std::vector<Finding> findings(std::string_view only) && {
        const auto named = std::ranges::find(rules_, only, &Rule::id);
        const auto chosen = static_cast<std::size_t>(named - rules_.begin());
        for (std::size_t index = 0; index < rules_.size(); ++index) {
            const bool matters =
                named == rules_.end() || index == chosen || may_name(index, chosen);
            if (matters && rules_[index].enabled) {
                look_for_shadow(index);
                look_for_conflicts(index, 1);
            }
        }
        std::erase_if(findings_, [&](const Finding& finding) {
            return !only.empty() && finding.rule->id != only &&
                   (finding.other == nullptr || finding.other->id != only);
        });
        return std::move(findings_);
    }

    std::vector<Finding> conflicts_in(std::string_view profile) && {
        for (std::size_t index = 0; index < rules_.size(); ++index) {
            if (rules_[index].profile == profile) {
                look_for_conflicts(index, rules_.size());
            }
        }
        return std::move(findings_);
    }

private:
    /// Whether a rule applies with some values of the variables, and with all. There is a bit for
    /// each stretch of the week in which the clock changes nothing.
    struct WeekOfRule {
        Moments may_apply;
        Moments must_apply;
    };

    /// It is worked out when first needed, and only at the rule's own turning points.
    const WeekOfRule& week_of(std::size_t index) {
        WeekOfRule& week = weeks_[index];
        if (!week.may_apply.empty()) {
            return week;
        }
        week.may_apply.resize(7 * points_.size());
        week.must_apply.resize(7 * points_.size());
        const Rule& rule = rules_[index];
        const auto own = turning_points({.rules = {rule}}, facts_.town.timekeeping);
        const auto place_of = [&](GameTime hour) {
            return static_cast<std::size_t>(std::ranges::lower_bound(points_, hour) -
                                            points_.begin());
        };
        Facts moment = facts_;
        for (const GameTime hour : own) {
            const std::size_t first = place_of(hour);
            const std::size_t length = place_of(next_turn(own, hour)) - first;
            for (std::size_t bit = first; bit < week.may_apply.size(); bit += points_.size()) {
                moment.time = time_at(bit);
                if (const Truth truth = applies(rule, moment); truth != Truth::no) {
                    week.may_apply.set(bit, length, true);
                    week.must_apply.set(bit, length, truth == Truth::yes);
                }
            }
        }
        return week;
    }

    [[nodiscard]] GameTime time_at(std::size_t bit) const {
        return static_cast<int>(bit / points_.size()) * one_day + points_[bit % points_.size()];
    }

    /// False only if it is sure that no variables let `first` hold and give `second` that truth.
    bool can_be(const Condition& first, const Condition& second, bool second_holds) {
        if (effort_left_ < 0) {
            return true;
        }
        std::vector<Trial> trials = trials_for({&first, &second});
        const auto judge = [&](const Comparison& comparison) {
            const auto trial =
                std::ranges::find(trials, comparison.variable.name, &Trial::variable);
            if (trial == trials.end() || comparison.sign == Comparison::Sign::contains) {
                return Truth::unknown;
            }
            return comparison.holds_for(trial->values[trial->current]) ? Truth::yes : Truth::no;
        };
        do {
            effort_left_ -= std::ssize(first.comparisons()) + std::ssize(second.comparisons());
            if (effort_left_ < 0 ||
                (first.truth(judge) != Truth::no &&
                 second.truth(judge) != (second_holds ? Truth::no : Truth::yes))) {
                return true;
            }
        } while (try_next(trials));
        return false;
    }

    [[nodiscard]] bool comes_before(std::size_t rival, std::size_t index) const {
        const Rule& a = rules_[rival];
        const Rule& b = rules_[index];
        return a.profile == b.profile &&
               (a.priority > b.priority || (a.priority == b.priority && rival < index));
    }

    bool meet(std::size_t a, std::size_t b) {
        return hours_meet(rules_[a], rules_[b]) &&
               week_of(a).may_apply.intersects(week_of(b).may_apply);
    }

    /// The moments at which the rival is sure to apply if the rule does.
    const Moments& covered_by(std::size_t rival, std::size_t index) {
        const bool implied = !can_be(rules_[index].condition, rules_[rival].condition, false);
        return implied ? week_of(rival).may_apply : week_of(rival).must_apply;
    }

    /// False only if no finding about the rule can name the rival.
    bool may_name(std::size_t index, std::size_t rival) {
        return comes_before(rival, index) && meet(rival, index) &&
               (rules_[rival].priority == rules_[index].priority ||
                week_of(index).may_apply.intersects(covered_by(rival, index)));
    }

    void look_for_shadow(std::size_t index) {
        const Rule& rule = rules_[index];
        if (week_of(index).may_apply.none() || !can_be(rule.condition, {}, true)) {
            findings_.push_back({Finding::Kind::never_applies, &rule});
            return;
        }
        Moments uncovered = week_of(index).may_apply;
        const Rule* shadow = nullptr;
        for (std::size_t rival = 0; rival < rules_.size() && uncovered.any(); ++rival) {
            if (!comes_before(rival, index) || !meet(rival, index)) {
                continue;
            }
            const Moments& covered = covered_by(rival, index);
            shadow = shadow == nullptr && uncovered.intersects(covered) ? &rules_[rival] : shadow;
            uncovered -= covered;
        }
        if (uncovered.none()) {
            findings_.push_back({Finding::Kind::overshadowed, &rule, shadow});
        }
    }

    void look_for_conflicts(std::size_t index, std::size_t wanted) {
        const Rule& rule = rules_[index];
        for (std::size_t rival = 0; rival < index && wanted > 0; ++rival) {
            const Rule& other = rules_[rival];
            const bool differ =
                other.destination.place != rule.destination.place || other.absent != rule.absent;
            if (differ && other.priority == rule.priority && comes_before(rival, index) &&
                meet(rival, index) && can_be(rule.condition, other.condition, true)) {
                const Moments shared = week_of(rival).may_apply & week_of(index).may_apply;
                findings_.push_back(
                    {Finding::Kind::conflict, &rule, &other, time_at(shared.find_first())});
                --wanted;
            }
        }
    }

    const std::vector<Rule>& rules_;
    const Facts& facts_;
    std::vector<GameTime> points_;
    std::vector<WeekOfRule> weeks_; ///< By rule.
    /// In comparisons. Without it, long conditions would take for ever.
    std::ptrdiff_t effort_left_ = 20'000;
    std::vector<Finding> findings_;
};

} // namespace

bool may_apply(const Rule& rule, const Facts& moment) {
    return applies(rule, moment) != Truth::no;
}

bool must_apply(const Rule& rule, const Facts& moment) {
    return applies(rule, moment) == Truth::yes;
}

std::vector<Finding> review(const Routine& routine, const Facts& facts, std::string_view only) {
    return Review{routine, facts}.findings(only);
}

std::vector<Finding> conflicts_in(const Routine& routine, std::string_view profile,
                                  const Facts& facts) {
    return Review{routine, facts}.conflicts_in(profile);
}

} // namespace troupe::routines
