#pragma once

#include "routines/clock.hpp"

namespace troupe::routines {

/// Some cells of a week: for each daypart, the weekdays on which it begins. Both sides of an
/// operation have the same dayparts.
struct Cells {
    std::vector<Weekdays> rows;

    bool operator==(const Cells&) const = default;

    [[nodiscard]] bool has(std::size_t daypart, std::size_t weekday) const {
        return (rows[daypart] >> weekday & 1) != 0;
    }
    void add(std::size_t daypart, std::size_t weekday) {
        rows[daypart] |= static_cast<Weekdays>(1U << weekday);
    }
    [[nodiscard]] int count() const;
    [[nodiscard]] bool empty() const { return count() == 0; }
    [[nodiscard]] bool is_whole_week() const { return count() == 7 * std::ssize(rows); }
    [[nodiscard]] bool meets(const Cells& other) const { return !(*this & other).empty(); }

    friend Cells operator&(Cells first, const Cells& second);
    friend Cells operator|(Cells first, const Cells& second);
    friend Cells operator-(Cells first, const Cells& second);
};

/// The fewest blocks, each of some weekdays and some dayparts, that have all of `needed` and
/// nothing outside `allowed`. With very many dayparts there may be a few more.
std::vector<Cells> fewest_blocks(const Cells& needed, const Cells& allowed);

} // namespace troupe::routines
