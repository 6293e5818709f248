#pragma once

#include "routines/facts.hpp"
#include "routines/grid/cells.hpp"

/// A profile's week as weekdays and dayparts. It is drawn from the rules, and stores nothing.
namespace troupe::routines {

/// How a rule lies on the grid.
enum class Fit : std::uint8_t {
    /// It is some weekdays and some dayparts, and painting rewrites it.
    plain,
    /// It is some weekdays from midnight to midnight, which cuts the nights in two.
    whole_days,
    /// It has a condition or a time window, is switched off, or is a habit's.
    advanced,
};

Fit fit_of(const Rule& rule, const Timekeeping& timekeeping);

/// The profile's rules, from the one that wins over all others down.
std::vector<const Rule*> by_rank(const Routine& routine, std::string_view profile);

/// One routine's week, cut wherever a cell ends or the clock could change its choice.
class Week {
public:
    Week(const Routine& routine, const Facts& facts);

    struct Moment {
        Facts facts;
        std::size_t daypart;
        std::size_t weekday; ///< On which that daypart began.
    };
    [[nodiscard]] std::span<const Moment> moments() const { return moments_; }

    [[nodiscard]] Cells no_cells() const;
    /// Those in which it applies for some time, with some values of the variables.
    [[nodiscard]] Cells cells_of(const Rule& rule) const;

private:
    std::vector<Moment> moments_;
};

/// It points into the routine.
struct Cell {
    /// The first that applies and is not advanced. Null leaves the cell to the fallback.
    const Rule* rule = nullptr;
    /// What takes over at midnight, if that is another.
    std::optional<const Rule*> after_midnight;
    /// Those that come before it, and apply for part of the time or while their conditions hold.
    std::vector<const Rule*> advanced;
    std::vector<const QuestMove*> moves; ///< Likewise, while their quests are at their steps.
    /// Two rules of one priority lead to different places in it.
    bool conflict = false;
};

/// By daypart, and then by weekday.
using Grid = std::vector<std::array<Cell, 7>>;

Grid grid_of(const Routine& routine, std::string_view profile, const Facts& facts);

} // namespace troupe::routines
