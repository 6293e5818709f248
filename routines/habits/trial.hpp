#pragma once

#include <string_view>

namespace troupe::routines {

/// Whether the code has a function, and yet ends without reading `AI` or any other name that is
/// not Lua's own. It then does nothing for any NPC at any time.
bool only_defines_functions(std::string_view source);

} // namespace troupe::routines
