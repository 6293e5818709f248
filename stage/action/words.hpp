#pragma once

#include "routes/action.hpp"

#include <optional>

/// What the words of an `Action` stand for. The grammar has read them, so none is malformed.
namespace troupe::stage {

/// What `ask` calls the page of the entries that have none.
constexpr std::string_view first_page = "first";

/// The page as its menu entries have it.
std::string page_in(std::string_view word);
/// Milliseconds, or two such numbers with a dash between them.
TimeRange time_in(std::string_view word);
/// `walk`, `run`, or units a second.
Speed pace_in(std::string_view word);
/// Nothing unless the pace is a time.
std::optional<Time> time_in_pace(std::string_view word);

/// The pace that `time_in_pace` reads as that time.
std::string pace_of_time(Time time);

/// The step that plays that script.
routes::Action step_that_plays(std::string script);

} // namespace troupe::stage
