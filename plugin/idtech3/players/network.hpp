#pragma once

#include <string>
#include <string_view>

namespace troupe::idtech3 {

/// For a `GuessLimiter`, of the engine's word for a client's address and port.
std::string network_of(std::string_view address);

} // namespace troupe::idtech3
