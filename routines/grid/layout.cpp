#include "routines/grid/layout.hpp"

namespace troupe::routines {

Rule content_of(Rule rule) {
    rule.id.clear();
    rule.name.clear();
    rule.times = {};
    rule.priority = 0;
    return rule;
}

Layout::Layout(const std::vector<const Rule*>& ranked, const Week& week,
               const Timekeeping& timekeeping)
    : none_{week.no_cells()} {
    Cells taken = none_;
    for (const Rule* rule : ranked) {
        const Cells cells = week.cells_of(*rule);
        if (fit_of(*rule, timekeeping) != Fit::plain) {
            fixed_.push_back({rule, cells});
        } else {
            plain_.push_back(rule);
            add(content_of(*rule), fixed_.size(), cells - taken);
            taken = taken | cells;
        }
    }
}

void Layout::add(const Rule& content, std::size_t tier, const Cells& cells) {
    if (!cells.empty()) {
        const auto known = std::ranges::find(coats_, content, &Coat::content);
        Coat& coat = known != coats_.end() ? *known : coats_.emplace_back(Coat{content});
        Cells& held = coat.by_tier.try_emplace(tier, none_).first->second;
        held = held | cells;
    }
}

void Layout::clear(const Cells& cells) {
    for (Coat& coat : coats_) {
        for (auto& [tier, held] : coat.by_tier) {
            held = held - cells;
        }
    }
}

std::vector<std::string> Layout::fill(const Cells& cells, const Rule& content, const Leads& leads) {
    // By tier, the cells in which a rule from there on leads.
    std::vector<Cells> led(fixed_.size() + 1, none_);
    for (std::size_t tier = fixed_.size(); tier-- > 0;) {
        const auto own = leads.find(fixed_[tier].rule->id);
        led[tier] = own != leads.end() ? led[tier + 1] | own->second : led[tier + 1];
    }
    clear(cells);
    std::vector<std::string> ahead;
    Cells left = cells;
    for (std::size_t tier = 0; tier < fixed_.size(); ++tier) {
        const Fixed& fixed = fixed_[tier];
        const Cells here = (left & fixed.cells) - led[tier];
        add(content, tier, here);
        left = left - here;
        if (fixed.cells.meets(left)) {
            ahead.push_back(fixed.rule->id);
        }
    }
    add(content, fixed_.size(), left);
    return ahead;
}

Cells Layout::passed(std::size_t from, std::size_t to) const {
    Cells cells = none_;
    for (std::size_t tier = from; tier < to; ++tier) {
        cells = std::move(cells) | fixed_[tier].cells;
    }
    return cells;
}

Cells Layout::allowed(const Coat& coat, std::size_t tier) const {
    Cells cells = none_;
    for (const auto& [own_tier, held] : coat.by_tier) {
        cells = std::move(cells) | (held - passed(tier, own_tier));
    }
    return cells;
}

// A rule without times is the only kind that applies with the clock off, so it stays as it is
// unless that takes more rules.
std::vector<Block> Layout::blocks() const {
    std::vector<Block> fewest = blocks_over(nullptr);
    const auto timeless =
        std::ranges::find_if(plain_, [](const Rule* rule) { return rule->times.is_always(); });
    const auto ground = timeless != plain_.end()
                            ? std::ranges::find(coats_, content_of(**timeless), &Coat::content)
                            : coats_.end();
    if (ground != coats_.end()) {
        if (std::vector<Block> kept = blocks_over(&*ground);
            !kept.empty() && kept.size() <= fewest.size() && kept.back().cells.is_whole_week()) {
            return kept;
        }
    }
    return fewest;
}

// Each cell is written as late as it can be, which lets the most share a block.
std::vector<Block> Layout::blocks_over(const Coat* ground) const {
    std::vector<const Coat*> coats;
    coats.reserve(coats_.size());
    for (const Coat& coat : coats_) {
        coats.push_back(&coat);
    }
    // The largest comes last, since it gains most from lying under the others.
    std::ranges::stable_sort(coats, {}, [&](const Coat* coat) {
        return std::pair{coat == ground, allowed(*coat, fixed_.size()).count()};
    });
    std::vector<Block> blocks;
    Cells written = none_;
    for (std::size_t tier = 0; tier <= fixed_.size(); ++tier) {
        const bool is_last = tier == fixed_.size();
        for (const Coat* coat : coats) {
            Cells due = none_;
            for (auto next = coat->by_tier.begin(); next != coat->by_tier.upper_bound(tier);
                 ++next) {
                due = std::move(due) | (is_last ? next->second : next->second & fixed_[tier].cells);
            }
            due = std::move(due) - written;
            if (due.empty()) {
                continue;
            }
            const Cells own = allowed(*coat, tier);
            std::vector<Cells> found = fewest_blocks(due, own);
            // Only below all fixed rules is there always a priority left for lying under others.
            if (std::vector<Cells> under = is_last ? fewest_blocks(due, own | written) : found;
                under.size() < found.size() || coat == ground) {
                found = std::move(under);
            }
            for (Cells& cells : found) {
                written = std::move(written) | cells;
                blocks.push_back({coat->content, std::move(cells), tier});
            }
        }
    }
    return blocks;
}

std::vector<std::string> Layout::fixed_in(const Cells& cells, std::size_t from,
                                          std::size_t to) const {
    std::vector<std::string> ids;
    for (std::size_t tier = from; tier < to; ++tier) {
        if (fixed_[tier].cells.meets(cells)) {
            ids.push_back(fixed_[tier].rule->id);
        }
    }
    return ids;
}

std::vector<std::string> Layout::fixed_above(const Block& block) const {
    return fixed_in(block.cells, 0, block.tier);
}

std::vector<std::string> Layout::fixed_below(const Block& block) const {
    return fixed_in(block.cells, block.tier, fixed_.size());
}

} // namespace troupe::routines
