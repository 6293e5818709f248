// The stub of a cross build. It plays a script from standard input as JSON, and needs nothing but
// the standard library for that: no prompt, network or signals.
#include "server_stub/run/program.hpp"

#include "server_stub/events/json.hpp"
#include "server_stub/events/prose.hpp"
#include "server_stub/failure.hpp"
#include "server_stub/lines/line_splitter.hpp"
#include "server_stub/run/script.hpp"
#include "server_stub/system/system.hpp"

#include <cstdio>

namespace troupe::server_stub {
namespace {

void write_line(std::FILE* stream, const std::string& line) {
    if (std::fputs((line + '\n').c_str(), stream) == EOF) {
        throw Failure(exit_failed, "cannot write to a standard stream");
    }
}

/// Whoever writes the script may be waiting for what its last line caused.
std::optional<std::string> read_line(LineSplitter& splitter) {
    static_cast<void>(std::fflush(nullptr));
    auto line = splitter.next();
    for (; !line && !splitter.finished(); line = splitter.next()) {
        if (char byte = 0; std::fread(&byte, 1, 1, stdin) == 1) {
            splitter.feed({&byte, 1});
        } else {
            splitter.finish();
        }
    }
    return line;
}

} // namespace

int run_program(const Options& options) {
    if (options.script != "-" || !options.json) {
        throw Failure(exit_bad_usage, "this build runs only with --script - --json");
    }
    prepare_standard_streams();
    Publisher publisher;
    const Publisher::Subscription output(
        publisher, [](const Event& event) { write_line(stdout, as_json(event)); });
    Server server(
        options, publisher,
        [](std::uint32_t level, std::string_view text) {
            write_line(stderr, as_log_line(level, text));
        },
        [] { return false; });
    Seat seat(server, server.world().players.first());
    server.load_first_scene(
        [](const Event& event) { write_line(stderr, as_prose(event, Colours::dropped)); });
    LineSplitter splitter;
    play_script({.name = "standard input",
                 .read_line = [&splitter] { return read_line(splitter); },
                 .goes_on = [] { return true; }},
                seat, options.frame_length);
    return 0;
}

} // namespace troupe::server_stub
