#pragma once

#include "server_stub/lines/seat.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace troupe::server_stub {

struct Script {
    std::string name; ///< For messages.
    /// Empty at the end.
    std::function<std::optional<std::string>()> read_line;
    /// Called before each line and each frame. False ends the script.
    std::function<bool()> goes_on;
};

/// Plays the lines in simulated time. Throws a Failure at a bad `@` line.
void play_script(const Script& script, Seat& seat, std::int64_t frame_length);

} // namespace troupe::server_stub
