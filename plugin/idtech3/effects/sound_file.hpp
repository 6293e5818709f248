#pragma once

#include "plugin/idtech3/engine/engine.hpp"

namespace troupe::idtech3 {

/// The path of the game's sound that an admin means by `name`, which may lack `sound/` and its
/// ending. None if the game has no such file, or if a client could take the path for anything else.
std::optional<std::string> find_sound_file(const Engine& engine, std::string_view name);

} // namespace troupe::idtech3
