#pragma once

#include "plugin/idtech3/abi/game_spec.hpp"

#include <string>
#include <vector>

namespace troupe::idtech3 {

/// The server commands that put an NPC's line into one client's chat, in its manner.
std::vector<std::string> chat_commands(const troupe_speech& speech, const GameSpec& spec);

} // namespace troupe::idtech3
