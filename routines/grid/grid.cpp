#include "routines/grid/grid.hpp"

#include "routines/choice.hpp"
#include "routines/review.hpp"

namespace troupe::routines {
namespace {

template <class Item>
void add_once(std::vector<const Item*>& items, const Item* item) {
    if (std::ranges::count(items, item) == 0) {
        items.push_back(item);
    }
}

/// Notes the advanced rules that can win at that moment. Returns the first that is sure to apply.
const Rule* look_at(const Facts& moment, std::span<const Rule* const> ranked, Cell& cell) {
    for (const Rule* rule : ranked) {
        if (!may_apply(*rule, moment)) {
            continue;
        }
        if (fit_of(*rule, moment.town.timekeeping) == Fit::advanced) {
            add_once(cell.advanced, rule);
        }
        if (must_apply(*rule, moment)) {
            return rule;
        }
    }
    return nullptr;
}

auto first_paintable(std::span<const Rule* const> ranked, const Facts& moment) {
    return std::ranges::find_if(ranked, [&](const Rule* rule) {
        return fit_of(*rule, moment.town.timekeeping) != Fit::advanced && may_apply(*rule, moment);
    });
}

/// Gives each stretch without a rule the one before it. Sunday's lasts into Monday.
void hold_last_rules(Grid& grid) {
    const Rule* last = nullptr;
    for (std::size_t day = 0; day < 2 * weekday_names.size(); ++day) {
        for (auto& row : grid) {
            for (Stretch& stretch : row.at(day % weekday_names.size()).stretches) {
                if (stretch.rule == nullptr && last != nullptr) {
                    stretch = {stretch.from, last, true};
                }
                last = stretch.rule;
            }
        }
    }
}

bool has_conflict(const Routine& routine, std::span<const Finding> conflicts, const Facts& moment) {
    if (conflicts.empty()) {
        return false;
    }
    // There may be thousands of pairs, so each rule is tried once.
    std::vector<bool> applying;
    applying.reserve(routine.rules.size());
    for (const Rule& rule : routine.rules) {
        applying.push_back(may_apply(rule, moment));
    }
    const auto applies = [&](const Rule* rule) -> bool {
        return applying[static_cast<std::size_t>(rule - routine.rules.data())];
    };
    return std::ranges::any_of(conflicts, [&](const Finding& finding) {
        return applies(finding.rule) && applies(finding.other);
    });
}

} // namespace

Times until_midnight(Weekdays nights, const Timekeeping& timekeeping) {
    const Daypart& night = timekeeping.dayparts.back();
    return {Hours{night.start, one_day}, nights, {night.name}};
}

Times from_midnight(Weekdays nights, const Timekeeping& timekeeping) {
    return {Hours{GameTime{}, timekeeping.dayparts.front().start},
            nights,
            {timekeeping.dayparts.back().name}};
}

Fit fit_of(const Rule& rule, const Timekeeping& timekeeping) {
    if (!rule.enabled || !rule.condition.empty() || rule.is_from_a_habit()) {
        return Fit::advanced;
    }
    const Times& times = rule.times;
    const bool midnight_cuts = timekeeping.dayparts.front().start != GameTime{};
    if (times.hours) {
        const bool is_half = midnight_cuts && times.dayparts.size() == 1 &&
                             (times == until_midnight(times.days, timekeeping) ||
                              times == from_midnight(times.days, timekeeping));
        return is_half ? Fit::half_nights : Fit::advanced;
    }
    return midnight_cuts && times.dayparts.empty() && times.days != every_day ? Fit::whole_days
                                                                              : Fit::plain;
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
        Facts then = facts;
        then.time = time;
        moments_.push_back(
            {std::move(then),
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

Leads Week::leads_of(std::span<const Rule* const> ranked) const {
    Leads leads;
    for (const auto& [facts, daypart, weekday] : moments_) {
        for (const Rule* rule : std::span{ranked.begin(), first_paintable(ranked, facts)}) {
            if (may_apply(*rule, facts)) {
                leads.try_emplace(rule->id, no_cells()).first->second.add(daypart, weekday);
            }
        }
    }
    return leads;
}

Grid grid_of(const Routine& routine, std::string_view profile, const Facts& facts) {
    const Week week{routine, facts};
    const std::vector<const Rule*> rules = by_rank(routine, profile);
    const std::span<const Rule* const> ranked{rules};
    const std::vector<Finding> conflicts =
        ranked.size() > 1 ? conflicts_in(routine, profile, facts) : std::vector<Finding>{};
    Grid grid(facts.town.timekeeping.dayparts.size());
    for (const Week::Moment& moment : week.moments()) {
        Cell& cell = grid[moment.daypart].at(moment.weekday);
        if (cell.stretches.empty()) {
            const auto first = first_paintable(ranked, moment.facts);
            cell.rule = first != ranked.end() ? *first : nullptr;
        }
        const Rule* rule = look_at(moment.facts, ranked, cell);
        if (cell.stretches.empty() || cell.stretches.back().rule != rule) {
            cell.stretches.push_back({time_of_day(moment.facts.time.value_or(GameTime{})), rule});
        }
        for (const QuestMove& move : routine.moves) {
            if (obstacle_to(move.times, moment.facts) == Obstacle::none) {
                add_once(cell.moves, &move);
            }
        }
        cell.conflict = cell.conflict || has_conflict(routine, conflicts, moment.facts);
    }
    if (routine.fallback_of(profile).kind == Fallback::Kind::hold) {
        hold_last_rules(grid);
    }
    return grid;
}

} // namespace troupe::routines
