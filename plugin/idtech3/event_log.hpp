#pragma once

#include "plugin/idtech3/server.hpp"

/// The `troupe-event` lines on the server's console. Each is printed only with `troupe_events 1`.
namespace troupe::idtech3 {

void log_event(const Server& server, const troupe_event& event);
void log_strike(const Server& server, const Strikes::Strike& strike);

} // namespace troupe::idtech3
