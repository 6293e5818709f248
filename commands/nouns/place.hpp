#pragma once

#include "commands/option.hpp"

namespace troupe::commands {

/// A place may have many tags, so `tag` is not among those that are written.
const Options<routines::Place>& place_options();
const Options<routines::Spot>& spot_options();
/// Puts the place where the caller stands.
Verdict place_at_caller(Draft<routines::Place>& draft, const Call& call);
/// Its line of a scene, without its spots or a line end.
std::string place_line(std::string_view key, const routines::Place& place);

/// Who is at the call's place in each daypart of today, if no variable changes.
Outcome show_timeline(const Call& call, const routines::Place& place);

} // namespace troupe::commands
