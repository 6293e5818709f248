#include "server_stub/run/script.hpp"

#include "server_stub/failure.hpp"
#include "server_stub/io/stop.hpp"
#include "server_stub/lines/arguments.hpp"

#include <fmt/core.h>

#include <poll.h>

#include <algorithm>

namespace troupe::server_stub {
namespace {

Request run_line(const std::string& line, Seat& seat, const Input& script) {
    try {
        return seat.run(line);
    } catch (const BadLine& error) {
        throw Failure(exit_bad_usage, fmt::format("{}, line {}: {}", script.name(),
                                                  seat.line_number(), error.what()));
    }
}

} // namespace

void play_script(Input& script, Seat& seat, Console& console, std::int64_t frame_length) {
    const Input::Wait sleep = [](int file) { return stop::wait_for(file, POLLIN); };
    std::int64_t wait = 0;
    for (console.flush(); !stop::requested(); console.flush()) {
        if (wait > 0) {
            // A short last frame makes the time end exactly at the sum of the waits.
            const std::int64_t frame = std::min(wait, frame_length);
            seat.server().run_frame(frame);
            wait -= frame;
        } else if (const auto line = script.read_line(sleep)) {
            wait = run_line(*line, seat, script).wait;
        } else {
            return;
        }
    }
}

} // namespace troupe::server_stub
