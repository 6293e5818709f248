#include "server_stub/run/live.hpp"

#include "server_stub/io/prompt.hpp"
#include "server_stub/io/stop.hpp"
#include "server_stub/network/listener.hpp"
#include "server_stub/run/loop.hpp"
#include "server_stub/text.hpp"
#include "server_stub/web/site.hpp"

#include <unistd.h>

namespace troupe::server_stub {
namespace {

/// It holds a secret, so it goes to the console alone and is not published.
void announce(const Event& event, Console& console, bool json) {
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
        announce({0, events::Listen{listener->port(), seat.server().password().text()}}, console,
                 options.json);
    }
    std::optional<Site> site;
    if (options.web_port) {
        site.emplace(loop, seat.server(), publisher, *options.web_port);
        announce({0, events::Web{site->address()}}, console, options.json);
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
    if (listener || site) {
        loop.run_until_stopped();
    }
}

} // namespace troupe::server_stub
