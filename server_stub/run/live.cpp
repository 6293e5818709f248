#include "server_stub/run/live.hpp"

#include "server_stub/io/prompt.hpp"
#include "server_stub/io/stop.hpp"
#include "server_stub/network/listener.hpp"
#include "server_stub/run/loop.hpp"
#include "server_stub/text.hpp"

#include <unistd.h>

namespace troupe::server_stub {
namespace {

void announce(const Listener& listener, Server& server, Console& console, bool json) {
    // It holds the password, so it goes to the console alone and is not published.
    const Event event{server.world().time,
                      events::Listen{listener.port(), server.password().text()}};
    console.show(event);
    if (json) {
        console.show_as_error(event);
    }
}

bool is_worth_remembering(const std::string& line, const Password& password) {
    return !split_words(line).empty() && !is_login(line) && !password.is_in(line);
}

void read_prompt(Seat& seat, Loop& loop, Console& console) {
    console.output().write_line(
        "Type /npc help for commands, @help to move about, and Ctrl-D to leave.");
    Prompt prompt(console.output(), [&loop](int /*file*/) { return loop.run_until_input(); });
    while (const auto line = prompt.read_line(seat.player().name + "> ")) {
        if (is_worth_remembering(*line, seat.server().password())) {
            prompt.remember(*line);
        }
        loop.run_for(seat.run_forgivingly(*line).wait);
    }
}

void read_lines(Input& input, Seat& seat, Loop& loop) {
    const Input::Wait wait = [&loop](int /*file*/) { return loop.run_until_input(); };
    while (const auto line = input.read_line(wait)) {
        loop.run_for(seat.run_forgivingly(*line).wait);
        if (stop::requested()) {
            return;
        }
    }
}

} // namespace

void run_live(const Options& options, Input& input, Seat& seat, Publisher& publisher,
              Console& console) {
    Loop loop(seat.server(), options.frame_length, [&console] { console.flush(); });
    std::optional<Listener> listener;
    if (options.port) {
        listener.emplace(loop, seat.server(), publisher, *options.port, options.json);
        announce(*listener, seat.server(), console, options.json);
    }
    if (options.play_time) {
        loop.run_for(*options.play_time);
        if (isatty(STDIN_FILENO) == 0 || stop::requested()) {
            return;
        }
    }
    if (console.has_prompt()) {
        read_prompt(seat, loop, console);
        return;
    }
    read_lines(input, seat, loop);
    if (listener) {
        loop.run_until_stopped();
    }
}

} // namespace troupe::server_stub
