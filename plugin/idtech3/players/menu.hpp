#pragma once

#include "plugin/idtech3/abi/game_spec.hpp"

#include <string>

namespace troupe::idtech3 {

/// The menu as a client can show it in the middle of its screen, safe inside quotes. Long entries
/// share the spare lines, and are cut short beyond those. Empty for a closed menu.
std::string menu_text(const troupe_menu& menu, const GameSpec& spec);

} // namespace troupe::idtech3
