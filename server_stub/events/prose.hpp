#pragma once

#include "server_stub/events/event.hpp"

#include <string>

namespace troupe::server_stub {

enum class Colours { dropped, ansi };

/// One line for a person to read. It holds no control character but its own colour sequences.
std::string as_prose(const Event& event, Colours colours);

/// A line of the plugin's log. `level` is a TROUPE_LOG_*.
std::string as_log_line(std::uint32_t level, std::string_view text);

} // namespace troupe::server_stub
