#include "routines/grid/grid.hpp"

#include "routines/choice.hpp"
#include "routines/review.hpp"

#include <utility>

namespace troupe::routines {
namespace {

template <class Item>
void add_once(std::vector<const Item*>& items, const Item* item) {
    if (std::ranges::count(items, item) == 0) {
        items.push_back(item);
    }
}

/// Notes the advanced rules that come first at that moment, and returns the rule after them.
const Rule* look_at(const Facts& moment, std::span<const Rule* const> ranked, Cell& cell) {
    for (const Rule* rule : ranked) {
        if (!may_apply(*rule, moment)) {
            continue;
        }
        if (fit_of(*rule, moment.town.timekeeping) != Fit::advanced) {
            return rule;
        }
        add_once(cell.advanced, rule);
    }
    return nullptr;
}

} // namespace

Fit fit_of(const Rule& rule, const Timekeeping& timekeeping) {
    if (!rule.enabled || !rule.condition.empty() || rule.times.hours || rule.is_from_a_habit()) {
        return Fit::advanced;
    }
    const bool cuts_nights = rule.times.dayparts.empty() && rule.times.days != every_day &&
                             timekeeping.dayparts.front().start != GameTime{};
    return cuts_nights ? Fit::whole_days : Fit::plain;
}

std::vector<const Rule*> by_rank(const Routine& routine, std::string_view profile) {
    std::vector<const Rule*> ranked;
    for (const Rule& rule : routine.rules) {
        if (rule.profile == profile) {
            ranked.push_back(&rule);
        }
    }
    std::ranges::stable_sort(ranked, std::greater{}, &Rule::priority);
    return ranked;
}

Week::Week(const Routine& routine, const Facts& facts) {
    const Timekeeping& timekeeping = facts.town.timekeeping;
    std::vector<GameTime> points = turning_points(routine, timekeeping);
    std::ranges::transform(timekeeping.dayparts, std::back_inserter(points), &Daypart::start);
    std::ranges::sort(points);
    const GameTime dawn = timekeeping.dayparts.front().start;
    for (GameTime time = dawn; time < dawn + 7 * one_day; time = next_turn(points, time)) {
        moments_.push_back(
            {{facts.town, facts.story, facts.cast, facts.whereabouts, time},
             static_cast<std::size_t>(&timekeeping.daypart_at(time) - timekeeping.dayparts.data()),
             weekday_of(time - dawn)});
    }
}

Cells Week::no_cells() const {
    return {std::vector<Weekdays>(moments_.front().facts.town.timekeeping.dayparts.size())};
}

Cells Week::cells_of(const Rule& rule) const {
    Cells cells = no_cells();
    for (const auto& [facts, daypart, weekday] : moments_) {
        if (!cells.has(daypart, weekday) && may_apply(rule, facts)) {
            cells.add(daypart, weekday);
        }
    }
    return cells;
}

Grid grid_of(const Routine& routine, std::string_view profile, const Facts& facts) {
    const Week week{routine, facts};
    const std::vector<const Rule*> ranked = by_rank(routine, profile);
    std::vector<Finding> conflicts =
        ranked.size() > 1 ? review(routine, facts) : std::vector<Finding>{};
    std::erase_if(conflicts, [&](const Finding& finding) {
        return finding.kind != Finding::Kind::conflict || finding.rule->profile != profile;
    });
    Grid grid(facts.town.timekeeping.dayparts.size());
    const Cell* last = nullptr;
    for (const Week::Moment& moment : week.moments()) {
        Cell& cell = grid[moment.daypart].at(moment.weekday);
        const Rule* rule = look_at(moment.facts, ranked, cell);
        if (std::exchange(last, &cell) != &cell) {
            cell.rule = rule;
        } else if (rule != cell.rule) {
            cell.after_midnight = rule;
        }
        for (const QuestMove& move : routine.moves) {
            if (obstacle_to(move.times, moment.facts) == Obstacle::none) {
                add_once(cell.moves, &move);
            }
        }
        cell.conflict =
            cell.conflict || std::ranges::any_of(conflicts, [&](const Finding& finding) {
                return may_apply(*finding.rule, moment.facts) &&
                       may_apply(*finding.other, moment.facts);
            });
    }
    return grid;
}

} // namespace troupe::routines
