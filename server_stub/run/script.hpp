#pragma once

#include "server_stub/io/console.hpp"
#include "server_stub/io/input.hpp"
#include "server_stub/lines/seat.hpp"

#include <cstdint>

namespace troupe::server_stub {

/// Plays the lines in simulated time. Throws a Failure at a bad `@` line.
void play_script(Input& script, Seat& seat, Console& console, std::int64_t frame_length);

} // namespace troupe::server_stub
