#pragma once

#include "routines/clock.hpp"

/// How numbers and hours are written in variables and conditions, in any locale.
namespace troupe::routines {

/// Changes A to Z only, so every offset stays as it was.
std::string lower_case(std::string_view text);

/// All of `text` as a finite number.
std::optional<double> number_in(std::string_view text);

/// The shortest that read back as the same number.
std::string digits_of(double number);

/// All of `text`, in lower case, as a time of day up to 24:00: `7`, `7.5`, `7:30`, `7:30pm`, or
/// down to the millisecond, `7:30:05.250`.
std::optional<GameTime> hour_in(std::string_view text);

} // namespace troupe::routines
