#include "routines/grid/cells.hpp"

#include <algorithm>
#include <bit>
#include <functional>

namespace troupe::routines {
namespace {

Cells combined(Cells first, const Cells& second, const auto& combine) {
    for (std::size_t row = 0; row < first.rows.size(); ++row) {
        first.rows[row] = static_cast<Weekdays>(combine(first.rows[row], second.rows[row]));
    }
    return first;
}

/// Those to which neither a weekday nor a daypart could be added.
std::vector<Cells> largest_blocks(const Cells& allowed) {
    std::vector<Cells> blocks;
    for (Weekdays days = every_day; days > 0; --days) {
        Cells block = allowed;
        Weekdays shared = every_day;
        for (Weekdays& row : block.rows) {
            const bool fits = (row & days) == days;
            shared &= fits ? row : every_day;
            row = fits ? days : 0;
        }
        if (shared == days && !block.empty()) {
            blocks.push_back(std::move(block));
        }
    }
    return blocks;
}

/// Some block has to have the first cell that is left, so each that does is tried in turn.
class BlockSearch {
public:
    explicit BlockSearch(const Cells& allowed) : blocks_{largest_blocks(allowed)} {}

    std::vector<Cells> cover(const Cells& needed) && {
        extend(needed);
        return std::move(*best_);
    }

private:
    void extend(const Cells& left) {
        const auto row = std::ranges::find_if(left.rows, std::identity{});
        if (row == left.rows.end()) {
            best_ = chosen_;
            return;
        }
        const auto daypart = static_cast<std::size_t>(row - left.rows.begin());
        const auto weekday = static_cast<std::size_t>(std::countr_zero(*row));
        std::vector<std::pair<int, const Cells*>> by_rest;
        for (const Cells& block : blocks_) {
            if (block.has(daypart, weekday)) {
                by_rest.emplace_back((left - block).count(), &block);
            }
        }
        std::ranges::sort(by_rest);
        for (const auto& [rest, block] : by_rest) {
            if (best_ && (chosen_.size() + 1 >= best_->size() || --tries_left_ < 0)) {
                return;
            }
            chosen_.push_back(*block);
            extend(left - *block);
            chosen_.pop_back();
        }
    }

    std::vector<Cells> blocks_;
    std::vector<Cells> chosen_;
    std::optional<std::vector<Cells>> best_;
    int tries_left_ = 300;
};

} // namespace

int Cells::count() const {
    int sum = 0;
    for (const Weekdays row : rows) {
        sum += std::popcount(row);
    }
    return sum;
}

Cells operator&(Cells first, const Cells& second) {
    return combined(std::move(first), second, std::bit_and{});
}

Cells operator|(Cells first, const Cells& second) {
    return combined(std::move(first), second, std::bit_or{});
}

Cells operator-(Cells first, const Cells& second) {
    return combined(std::move(first), second,
                    [](int kept, int dropped) { return kept & ~dropped; });
}

std::vector<Cells> fewest_blocks(const Cells& needed, const Cells& allowed) {
    return BlockSearch{allowed | needed}.cover(needed);
}

} // namespace troupe::routines
