#pragma once

#include "routines/grid/grid.hpp"

namespace troupe::routines {

struct Stroke {
    /// Its profile, weekdays and dayparts say where the paint goes, and the rest what it is.
    Rule rule;
    bool clears = false; ///< The cells are left to the fallback.
};

struct Painting {
    Routine routine;
    /// The advanced rules that still come first in some of the cells.
    std::vector<std::string> ahead;
    /// The `Fit::whole_days` rules that had to give up a cell, and became several.
    std::vector<std::string> split;
};

/// The routine with those cells changed, and its profile's plain rules written anew, as few as can
/// be found. Advanced rules and other profiles keep their words and their order, and in all other
/// cells a rule with the same content wins whatever the variables are.
Painting paint(const Routine& routine, const Stroke& stroke, const Facts& facts);

} // namespace troupe::routines
