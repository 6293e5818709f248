#include "server_stub/run/program.hpp"

#include "server_stub/failure.hpp"
#include "server_stub/io/stop.hpp"
#include "server_stub/run/live.hpp"
#include "server_stub/run/script.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace troupe::server_stub {
namespace {

/// If one were closed, the next file to be opened would take its number and its traffic.
void open_standard_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDWR) < 0) {
            throw Failure(exit_failed, "a standard stream is closed");
        }
    }
}

void load_first_scene(const std::string& path, Server& server, Publisher& publisher,
                      Console& console) {
    const Publisher::Subscription errors(publisher, [&console](const Event& event) {
        const auto* reply = std::get_if<events::Reply>(&event.details);
        if (reply != nullptr && reply->kind == TROUPE_REPLY_ERROR) {
            console.show_as_error(event);
        }
    });
    if (!server.load_scene(*server.world().players.named(first_player_name), path)) {
        throw Failure(exit_failed, "the scene " + path + " was refused");
    }
}

void serve(const Options& options, Input& input, Publisher& publisher, Console& console) {
    Server server(options, publisher, [&console](std::uint32_t level, std::string_view text) {
        console.log(level, text);
    });
    Seat seat(server, server.world().players.named(first_player_name)->id);
    if (options.scene) {
        load_first_scene(*options.scene, server, publisher, console);
    }
    if (options.script) {
        play_script(input, seat, console, options.frame_length);
    } else {
        run_live(options, input, seat, publisher, console);
    }
}

} // namespace

int run_program(const Options& options) {
    open_standard_streams();
    // Opening a named pipe blocks, so Ctrl-C keeps its usual meaning until that is done.
    Input input(options.script.value_or("-"));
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
