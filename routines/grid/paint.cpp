#include "routines/grid/paint.hpp"

#include "routines/grid/layout.hpp"

#include <set>

namespace troupe::routines {
namespace {

/// A rule's days, counted from the first daypart and not from midnight.
Rule by_dayparts(Rule rule, const Timekeeping& timekeeping) {
    if (rule.times.dayparts.empty()) {
        std::ranges::transform(timekeeping.dayparts, std::back_inserter(rule.times.dayparts),
                               &Daypart::name);
    }
    return rule;
}

bool ranks_above(const Rule& first, const Rule& second) {
    return first.priority > second.priority ||
           (first.priority == second.priority && &first < &second);
}

Times times_of(const Cells& block, const Timekeeping& timekeeping) {
    Times times{.days = std::ranges::max(block.rows)};
    for (std::size_t row = 0; row < block.rows.size(); ++row) {
        if (block.rows[row] != 0) {
            times.dayparts.push_back(timekeeping.dayparts[row].name);
        }
    }
    if (times.dayparts.size() == block.rows.size() &&
        fit_of({.times = {.days = times.days}}, timekeeping) == Fit::plain) {
        times.dayparts.clear();
    }
    return times;
}

/// Turns a layout's blocks into rules. The old plain rules stay in the list until the end, so that
/// the new ones can take over their ids, names, priorities and positions.
class Writer {
public:
    Writer(const Routine& routine, const Layout& layout, const Week& week,
           const Timekeeping& timekeeping)
        : routine_{routine}, layout_{layout}, timekeeping_{timekeeping} {
        for (const Rule* rule : layout.plain_rules()) {
            unclaimed_.emplace(rule->id, week.cells_of(*rule));
        }
    }

    Routine write(const std::vector<Block>& blocks) && {
        std::vector<std::string> ids = inherit_ids(blocks);
        std::erase_if(routine_.rules,
                      [&](const Rule& rule) { return unclaimed_.contains(rule.id); });
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            const Block& block = blocks[index];
            ids[index] = ids[index].empty() ? add(block) : ids[index];
            std::vector<std::string> above = layout_.fixed_above(block);
            for (std::size_t earlier = 0; earlier < index; ++earlier) {
                if (blocks[earlier].cells.meets(block.cells) &&
                    blocks[earlier].content != block.content) {
                    above.push_back(ids[earlier]);
                }
            }
            rank(ids[index], block, above, layout_.fixed_below(block));
        }
        return std::move(routine_);
    }

private:
    std::vector<Rule>::iterator find(const std::string& id) {
        return std::ranges::find(routine_.rules, id, &Rule::id);
    }

    /// Each block takes the id of the old rule of its content with which it shares most, if any.
    std::vector<std::string> inherit_ids(const std::vector<Block>& blocks) {
        std::vector<std::tuple<int, std::size_t, std::string>> matches;
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            for (const auto& [id, cells] : unclaimed_) {
                const Cells& own = blocks[index].cells;
                // The same cells in the same place, with another look or activity, are the same
                // rule.
                const Rule& old = *find(id);
                const bool edited = cells == own && old.destination.place ==
                                                        blocks[index].content.destination.place;
                if (content_of(old) == blocks[index].content || edited) {
                    matches.emplace_back(-(cells & own).count(), index, id);
                }
            }
        }
        std::ranges::sort(matches);
        std::vector<std::string> ids(blocks.size());
        for (const auto& [unshared, index, id] : matches) {
            if (ids[index].empty() && unclaimed_.contains(id)) {
                if (unclaimed_.extract(id).mapped() == blocks[index].cells) {
                    unmoved_.insert(id);
                }
                ids[index] = id;
            }
        }
        return ids;
    }

    std::string add(const Block& block) {
        Rule rule = block.content;
        rule.id = routine_.free_rule_id();
        return routine_.rules.emplace_back(std::move(rule)).id;
    }

    /// Gives the rule its block, and a priority and a position between those of the others.
    void rank(const std::string& id, const Block& block, const std::vector<std::string>& above,
              const std::vector<std::string>& below) {
        const auto position = find(id);
        Rule rule = block.content;
        rule.id = id;
        rule.name = position->name;
        rule.priority = position->priority;
        rule.times = unmoved_.contains(id) ? position->times : times_of(block.cells, timekeeping_);
        *position = rule;
        if (unmoved_.contains(id) && lies_between(*position, above, below)) {
            return;
        }
        std::int64_t highest = INT32_MAX + std::int64_t{1};
        std::int64_t lowest = INT32_MIN - std::int64_t{1};
        for (const std::string& other : above) {
            highest = std::min<std::int64_t>(highest, find(other)->priority);
        }
        for (const std::string& other : below) {
            lowest = std::max<std::int64_t>(lowest, find(other)->priority);
        }
        // A priority of its own if there is one, since a tie counts as a conflict.
        const std::int64_t tied = below.empty() ? highest : lowest;
        rule.priority = position->priority = static_cast<std::int32_t>(
            highest - lowest > 1 ? std::clamp<std::int64_t>(rule.priority, lowest + 1, highest - 1)
                                 : tied);
        if (!lies_between(*position, above, below)) {
            routine_.rules.erase(position);
            const auto first_below = std::ranges::find_if(routine_.rules, [&](const Rule& other) {
                return other.priority == rule.priority && std::ranges::count(below, other.id) > 0;
            });
            routine_.rules.insert(first_below, std::move(rule));
        }
    }

    bool lies_between(const Rule& rule, const std::vector<std::string>& above,
                      const std::vector<std::string>& below) {
        return std::ranges::all_of(
                   above, [&](const std::string& id) { return ranks_above(*find(id), rule); }) &&
               std::ranges::all_of(
                   below, [&](const std::string& id) { return ranks_above(rule, *find(id)); });
    }

    Routine routine_;
    const Layout& layout_;
    const Timekeeping& timekeeping_;
    std::map<std::string, Cells> unclaimed_; ///< The old plain rules that no block has taken over.
    std::set<std::string> unmoved_; ///< Those whose blocks are just the cells that they had.
};

/// What is left of a rule that cuts nights, without those nights, as plain rules and half nights.
std::vector<Times> pieces_of(Times times, Weekdays lost_nights, const Timekeeping& timekeeping) {
    const auto kept = [&](int days) {
        return static_cast<Weekdays>(days & every_day & ~lost_nights);
    };
    std::vector<Times> pieces;
    if (times.hours) {
        times.days = kept(times.days);
        pieces = {times};
    } else {
        for (const Daypart& daypart :
             std::span{timekeeping.dayparts}.first(timekeeping.dayparts.size() - 1)) {
            times.dayparts.push_back(daypart.name);
        }
        // A day's small hours belong to the night before.
        const int eves = times.days >> 1 | times.days << 6;
        pieces = {times,
                  {.days = kept(times.days & eves), .dayparts = {timekeeping.dayparts.back().name}},
                  until_midnight(kept(times.days & ~eves), timekeeping),
                  from_midnight(kept(eves & ~times.days), timekeeping)};
    }
    std::erase_if(pieces,
                  [](const Times& piece) { return piece.days == 0 || piece.dayparts.empty(); });
    return pieces;
}

/// Puts a rule for each of the pieces in that rule's position. The first has its id.
void replace(Routine& routine, const Rule& rule, const std::vector<Times>& pieces) {
    auto position = routine.rules.erase(std::ranges::find(routine.rules, rule.id, &Rule::id));
    for (const Times& times : pieces) {
        Rule piece = rule;
        piece.times = times;
        piece.id = &times == pieces.data() ? rule.id : routine.free_rule_id();
        position = std::next(routine.rules.insert(position, std::move(piece)));
    }
}

/// The cells in which one of those rules leads.
Cells led_by(std::span<const Rule* const> rules, const Leads& leads, Cells cells) {
    for (const Rule* rule : rules) {
        if (const auto own = leads.find(rule->id); own != leads.end()) {
            cells = std::move(cells) | own->second;
        }
    }
    return cells;
}

/// Takes the rules that cut nights out of the stroke's way. Paint can lie over whole days, but not
/// where it clears, or where it must stay under an advanced rule that comes after them.
Painting make_way(const Routine& routine, const Stroke& stroke, const Cells& cells,
                  const Week& week, const Leads& leads, const Timekeeping& timekeeping) {
    const std::vector<const Rule*> ranked = by_rank(routine, stroke.rule.profile);
    Painting painting{routine};
    Cells covered = cells;
    for (std::size_t index = 0; index < ranked.size(); ++index) {
        const Rule& rule = *ranked[index];
        const Fit fit = fit_of(rule, timekeeping);
        if (fit == Fit::advanced) {
            continue;
        }
        const Cells own = week.cells_of(rule);
        if (fit == Fit::plain) {
            covered = std::move(covered) | own;
        } else if (own.meets(cells) && (own - covered).empty()) {
            replace(painting.routine, rule, {});
        } else if (own.meets(cells) &&
                   (stroke.clears || fit == Fit::half_nights ||
                    led_by(std::span{ranked}.subspan(index), leads, week.no_cells())
                        .meets(own & cells))) {
            replace(painting.routine, rule, pieces_of(rule.times, cells.rows.back(), timekeeping));
            if (fit == Fit::whole_days) {
                painting.split.push_back(rule.id);
            }
        }
    }
    return painting;
}

} // namespace

Painting paint(const Routine& routine, const Stroke& stroke, const Facts& facts) {
    const Timekeeping& timekeeping = facts.town.timekeeping;
    const std::string& profile = stroke.rule.profile;
    const Week week{routine, facts};
    const Cells cells = week.cells_of(by_dayparts(stroke.rule, timekeeping));
    const Leads leads = week.leads_of(by_rank(routine, profile));

    Painting painting = make_way(routine, stroke, cells, week, leads, timekeeping);
    const Routine before = std::move(painting.routine);
    Layout layout{by_rank(before, profile), week, timekeeping};
    if (stroke.clears) {
        layout.clear(cells);
    } else {
        painting.ahead = layout.fill(cells, content_of(stroke.rule), leads);
    }
    painting.routine = Writer{before, layout, week, timekeeping}.write(layout.blocks());
    return painting;
}

} // namespace troupe::routines
