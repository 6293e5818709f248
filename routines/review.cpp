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

class Review {
public:
    Review(const Routine& routine, const Facts& facts) : rules_{routine.rules} {
        const std::vector<GameTime> points = turning_points(routine, facts.town.timekeeping);
        for (GameTime time{}; time < 7 * one_day; time = next_turn(points, time)) {
            moments_.push_back({facts.town, facts.story, facts.cast, facts.whereabouts, time});
        }
        for (const Rule& rule : rules_) {
            Moments& may = may_apply_.emplace_back();
            Moments& must = must_apply_.emplace_back();
            for (const Facts& moment : moments_) {
                const Truth truth = applies(rule, moment);
                may.push_back(truth != Truth::no);
                must.push_back(truth == Truth::yes);
            }
        }
    }

    std::vector<Finding> findings() && {
        for (std::size_t index = 0; index < rules_.size(); ++index) {
            if (rules_[index].enabled) {
                look_for_shadow(index);
                look_for_conflicts(index, 1);
            }
        }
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

    [[nodiscard]] std::optional<std::size_t> first_shared(std::size_t a, std::size_t b) const {
        const std::size_t moment = (may_apply_[a] & may_apply_[b]).find_first();
        return moment != Moments::npos ? std::optional{moment} : std::nullopt;
    }

    void look_for_shadow(std::size_t index) {
        const Rule& rule = rules_[index];
        if (!first_shared(index, index) || !can_be(rule.condition, {}, true)) {
            findings_.push_back({Finding::Kind::never_applies, &rule});
            return;
        }
        Moments uncovered = may_apply_[index];
        const Rule* shadow = nullptr;
        for (std::size_t rival = 0; rival < rules_.size(); ++rival) {
            if (!comes_before(rival, index) || !first_shared(rival, index)) {
                continue;
            }
            const bool implied = !can_be(rule.condition, rules_[rival].condition, false);
            const Moments& covered = implied ? may_apply_[rival] : must_apply_[rival];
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
            const auto moment =
                differ && other.priority == rule.priority && comes_before(rival, index)
                    ? first_shared(rival, index)
                    : std::nullopt;
            if (moment && can_be(rule.condition, other.condition, true)) {
                findings_.push_back(
                    {Finding::Kind::conflict, &rule, &other, *moments_[*moment].time});
                --wanted;
            }
        }
    }

    const std::vector<Rule>& rules_;
    /// One for each stretch of the week in which the clock changes nothing.
    std::vector<Facts> moments_;
    // By rule: whether it applies with some values of the variables, and with all.
    std::vector<Moments> may_apply_;
    std::vector<Moments> must_apply_;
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

std::vector<Finding> review(const Routine& routine, const Facts& facts) {
    return Review{routine, facts}.findings();
}

std::vector<Finding> conflicts_in(const Routine& routine, std::string_view profile,
                                  const Facts& facts) {
    return Review{routine, facts}.conflicts_in(profile);
}

} // namespace troupe::routines
