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
    /// It is the last daypart of some weekdays, until midnight or from then on.
    half_nights,
    /// It has a condition or another time window, is switched off, or is a habit's.
    advanced,
};

/// Those nights until midnight, and from midnight on. The first daypart must not begin with it.
Times until_midnight(Weekdays nights, const Timekeeping& timekeeping);
Times from_midnight(Weekdays nights, const Timekeeping& timekeeping);

Fit fit_of(const Rule& rule, const Timekeeping& timekeeping);

/// The profile's rules, from the one that wins over all others down.
std::vector<const Rule*> by_rank(const Routine& routine, std::string_view profile);

/// Cells by the id of a rule.
using Leads = std::map<std::string, Cells>;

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
    /// For each advanced rule, those in which at some time only advanced rules come before it.
    [[nodiscard]] Leads leads_of(std::span<const Rule* const> ranked) const;

private:
    std::vector<Moment> moments_;
};

/// A part of a cell, and where the clock alone sends the NPC in it.
struct Stretch {
    GameTime from{};            ///< A time of day.
    const Rule* rule = nullptr; ///< Null leaves it to the fallback.
    bool held = false;          ///< The rule is over, and the fallback `hold` carries it on.
};

/// It points into the routine.
struct Cell {
    /// The first that applies at its start and is not advanced, which is what painting changes.
    const Rule* rule = nullptr;
    /// At least one, in order. Rules that wait for a variable have none.
    std::vector<Stretch> stretches;
    /// The advanced rules that win for part of the time, or while their conditions hold.
    std::vector<const Rule*> advanced;
    std::vector<const QuestMove*> moves; ///< Likewise, while their quests are at their steps.
    /// Two rules of one priority lead to different places in it.
    bool conflict = false;
};

/// By daypart, and then by weekday.
using Grid = std::vector<std::array<Cell, 7>>;

Grid grid_of(const Routine& routine, std::string_view profile, const Facts& facts);

} // namespace troupe::routines
