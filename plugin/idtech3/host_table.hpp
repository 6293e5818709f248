#pragma once

#include "plugin/idtech3/server.hpp"

namespace troupe::idtech3 {

/// A plugin instance that works on `server`. Throws if it cannot start.
troupe_instance* create_instance(const troupe_plugin& plugin, Server& server);

} // namespace troupe::idtech3
