#pragma once

#include "server_stub/events/event.hpp"

#include <string>

namespace troupe::server_stub {

/// One JSON object in printable ASCII, whatever bytes the event holds.
std::string as_json(const Event& event);

} // namespace troupe::server_stub
