#include "server_stub/live/live.hpp"

#include "server_stub/failure.hpp"
#include "server_stub/host/login.hpp"
#include "server_stub/io/prompt.hpp"
#include "server_stub/io/stop.hpp"
#include "server_stub/live/listener.hpp"
#include "server_stub/live/loop.hpp"
#include "server_stub/live/page_player.hpp"
#include "server_stub/text.hpp"

#include <fmt/core.h>

#include <unistd.h>

namespace troupe::server_stub {
namespace {

template <typename Open>
void open_port(std::string_view purpose, std::uint16_t port, Open open) {
    const auto failure = [&](std::string_view cause) {
        return Failure(exit_bad_usage,
                       fmt::format("cannot {} on port {}: {}", purpose, port, cause));
    };
    try {
        open(port);
    } catch (const boost::system::system_error& error) {
        throw failure(error.code().message());
    } catch (const std::runtime_error& error) {
        throw failure(error.what());
    }
}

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

void read_lines(InputFile& input, Seat& seat, Loop& loop) {
    const InputFile::Wait wait = [&loop](int /*file*/) { return loop.run_until_input(); };
    while (const auto line = input.read_line(wait)) {
        loop.run_for(seat.run_forgivingly(*line).wait);
        if (stop::requested()) {
            return;
        }
    }
}

} // namespace

void run_live(const Options& options, InputFile& input, Seat& seat, Console& console) {
    Loop loop(seat.server(), options.frame_length, [&console] { console.flush(); });
    std::optional<Listener> listener;
    if (options.port) {
        open_port("listen", *options.port,
                  [&](auto port) { listener.emplace(loop, seat.server(), port, options.json); });
        announce({0, events::Listen{listener->port(), seat.server().password().text()}}, console,
                 options.json);
    }
    std::optional<PagePlayer> page;
    if (options.web_port) {
        open_port("serve the page", *options.web_port,
                  [&](auto port) { page.emplace(loop.context(), seat.server(), port); });
        announce({0, events::Web{page->address()}}, console, options.json);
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
    if (listener || page) {
        loop.run_until([] { return false; });
    }
}

} // namespace troupe::server_stub
