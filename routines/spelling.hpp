#pragma once

#include "base/text.hpp"
#include "routines/clock.hpp"

/// How numbers and hours are written in variables and conditions, in any locale.
namespace troupe::routines {

/// `1,500` may be one and a half, or fifteen hundred. `0,500` and `1234,500` cannot be thousands.
bool could_be_thousands(std::string_view digits);

/// All of `text` as a finite number. It may have a decimal comma, where that is not ambiguous.
std::optional<double> number_in(std::string_view text);

/// The shortest that read back as the same number.
std::string digits_of(double number);

/// All of `text`, in lower case, as a time of day up to 24:00: `7`, `7.5`, `7:30`, `7:30pm`, or
/// down to the millisecond, `7:30:05.250`.
std::optional<GameTime> hour_in(std::string_view text);

} // namespace troupe::routines
