#pragma once

#include "routines/grid/grid.hpp"

namespace troupe::routines {

/// What a rule does, without what it is called, when it applies and how it ranks.
Rule content_of(Rule rule);

/// What becomes one plain rule.
struct Block {
    Rule content;
    Cells cells;
    std::size_t tier = 0;
};

/// What one profile's plain rules say about each cell, apart from how they are written.
///
/// The rules that are not plain are *fixed*. A cell's *tier* is how many of those rank above its
/// content. It may move to another tier, as long as it passes no fixed rule that applies in it.
class Layout {
public:
    /// `ranked` must outlive it.
    Layout(const std::vector<const Rule*>& ranked, const Week& week,
           const Timekeeping& timekeeping);

    void clear(const Cells& cells);
    /// It goes under the rules that lead in a cell, and over the other fixed rules after them.
    /// Returns the ids of those that stay ahead of it somewhere.
    std::vector<std::string> fill(const Cells& cells, const Rule& content, const Leads& leads);

    /// In the order in which they must rank wherever they overlap.
    [[nodiscard]] std::vector<Block> blocks() const;
    /// The ids of the fixed rules that apply in the block, on either side of it.
    [[nodiscard]] std::vector<std::string> fixed_above(const Block& block) const;
    [[nodiscard]] std::vector<std::string> fixed_below(const Block& block) const;
    [[nodiscard]] const std::vector<const Rule*>& plain_rules() const { return plain_; }

private:
    struct Fixed {
        const Rule* rule;
        Cells cells;
    };
    /// The cells of one content.
    struct Coat {
        Rule content;
        std::map<std::size_t, Cells> by_tier;
    };

    void add(const Rule& content, std::size_t tier, const Cells& cells);
    /// The cells of the fixed rules from one tier up to another.
    [[nodiscard]] Cells passed(std::size_t from, std::size_t to) const;
    /// Those of its cells that a block in that tier may have.
    [[nodiscard]] Cells allowed(const Coat& coat, std::size_t tier) const;
    /// `ground`, if any, is written last, and as the whole week where that can be.
    [[nodiscard]] std::vector<Block> blocks_over(const Coat* ground) const;
    [[nodiscard]] std::vector<std::string> fixed_in(const Cells& cells, std::size_t from,
                                                    std::size_t to) const;

    Cells none_;
    std::vector<Fixed> fixed_;
    std::vector<const Rule*> plain_;
    std::vector<Coat> coats_;
};

} // namespace troupe::routines
