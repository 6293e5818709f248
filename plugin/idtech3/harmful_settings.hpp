#pragma once

#include "plugin/idtech3/server.hpp"

namespace troupe::idtech3 {

/// The cvars that will hurt as they are now. Cvars cannot be listed, so of the ranks only `rank`
/// and the manual's are looked at.
std::vector<Fault> harmful_settings(const Server& server, const std::string& rank);

} // namespace troupe::idtech3
