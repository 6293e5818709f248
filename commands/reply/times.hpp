#pragma once

#include "routines/clock.hpp"

/// The game's clock in words. All but `describe_time` read back as what they were.
namespace troupe::commands {

/// `08:00`, with seconds if it has any.
std::string hour_words(routines::GameTime hour);
/// `22:00-06:00`
std::string hours_words(routines::Hours hours);
/// `mon-fri,sun`
std::string weekdays_words(routines::Weekdays days);
/// `morning 06:00 evening 18:00`
std::string dayparts_words(const std::vector<routines::Daypart>& dayparts);

/// `08:00`, without seconds.
std::string minute_of(routines::GameTime time);
/// `day 1, Monday 1 January, 08:00, morning`
std::string describe_time(routines::GameTime time, const routines::Timekeeping& timekeeping);

} // namespace troupe::commands
