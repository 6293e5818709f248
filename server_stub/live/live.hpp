#pragma once

#include "server_stub/io/console.hpp"
#include "server_stub/io/input_file.hpp"
#include "server_stub/lines/seat.hpp"
#include "server_stub/options.hpp"

namespace troupe::server_stub {

/// Runs the game in real time, with lines from the prompt or from `input`, and from the network.
void run_live(const Options& options, InputFile& input, Seat& seat, Console& console);

} // namespace troupe::server_stub
