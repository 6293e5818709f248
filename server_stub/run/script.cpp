#include "server_stub/run/script.hpp"

#include "server_stub/failure.hpp"
#include "server_stub/lines/arguments.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace troupe::server_stub {
namespace {

Request run_line(const std::string& line, Seat& seat, const Script& script) {
    try {
        return seat.run(line);
    } catch (const BadLine& error) {
        throw Failure(exit_bad_usage, fmt::format("{}, line {}: {}", script.name,
                                                  seat.line_number(), error.what()));
    }
}

} // namespace

void play_script(const Script& script, Seat& seat, std::int64_t frame_length) {
    std::int64_t wait = 0;
    while (script.goes_on()) {
        if (wait > 0) {
            // A short last frame makes the time end exactly at the sum of the waits.
            const std::int64_t frame = std::min(wait, frame_length);
            seat.server().run_frame(frame);
            wait -= frame;
        } else if (const auto line = script.read_line()) {
            wait = run_line(*line, seat, script).wait;
        } else {
            return;
        }
    }
}

} // namespace troupe::server_stub
