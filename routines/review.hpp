#pragma once

#include "routines/facts.hpp"

namespace troupe::routines {

/// What is probably not meant about one rule. It points into the routine.
struct Finding {
    enum class Kind : std::uint8_t {
        never_applies, ///< Its times and its condition never fit together.
        overshadowed,  ///< Whenever it applies, a rule that comes first does too, such as `other`.
        conflict,      ///< `other` has its priority and leads elsewhere, at `time` for one.
    };

    Kind kind{};
    const Rule* rule = nullptr;
    const Rule* other = nullptr;
    GameTime time{}; ///< In the first week.
};

/// Whether it applies at that time of some week, with some values of the variables.
bool may_apply(const Rule& rule, const Facts& moment);
/// Whether it does so with all values of them.
bool must_apply(const Rule& rule, const Facts& moment);

/// The findings about the enabled rules, in their order, whatever the variables are now.
/// Of each rule's conflicts it has the first. With `only`, just those that name the rule of that
/// id.
std::vector<Finding> review(const Routine& routine, const Facts& facts, std::string_view only = {});

/// A finding for each pair of the profile's rules that conflict.
std::vector<Finding> conflicts_in(const Routine& routine, std::string_view profile,
                                  const Facts& facts);

} // namespace troupe::routines
