#include "server_stub/run/program.hpp"

#include "server_stub/io/stop.hpp"
#include "server_stub/live/live.hpp"
#include "server_stub/run/script.hpp"
#include "server_stub/system/system.hpp"

#include <poll.h>

namespace troupe::server_stub {
namespace {

Script script_from(InputFile& input, Console& console) {
    const auto sleep = [](int file) { return stop::wait_for(file, POLLIN); };
    return {.name = input.name(),
            .read_line = [&input, sleep] { return input.read_line(sleep); },
            .goes_on =
                [&console] {
                    console.flush();
                    return !stop::requested();
                }};
}

void serve(const Options& options, InputFile& input, Publisher& publisher, Console& console) {
    Server server(
        options, publisher,
        [&console](std::uint32_t level, std::string_view text) { console.log(level, text); },
        stop::requested);
    Seat seat(server, server.world().players.first());
    server.load_first_scene([&console](const Event& event) { console.show_as_error(event); });
    if (options.script) {
        play_script(script_from(input, console), seat, options.frame_length);
    } else {
        run_live(options, input, seat, console);
    }
}

} // namespace

int run_program(const Options& options) {
    prepare_standard_streams();
    // Opening a named pipe blocks, so Ctrl-C keeps its usual meaning until that is done.
    InputFile input(options.script.value_or("-"));
    stop::catch_signals();

    Publisher publisher;
    Console console(options, publisher);
    serve(options, input, publisher, console);
    console.finish();

    // A signal is the ordinary end of a live game, but it leaves a script unfinished.
    constexpr int killed_by_signal = 128;
    return options.script && stop::requested() ? killed_by_signal + stop::signal_number() : 0;
}

} // namespace troupe::server_stub
