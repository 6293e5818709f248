#pragma once

#include "server_stub/lines/seat.hpp"

#include <string_view>

namespace troupe::server_stub {

/// Carries out an `@` line, or throws BadLine and changes nothing.
Request run_at_line(Seat& seat, std::string_view line);

} // namespace troupe::server_stub
