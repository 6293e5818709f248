#include "server_stub/lines/seat.hpp"

#include "server_stub/host/login.hpp"
#include "server_stub/limits.hpp"
#include "server_stub/lines/arguments.hpp"
#include "server_stub/lines/at_lines.hpp"

#include <fmt/core.h>

namespace troupe::server_stub {

Request Seat::run(const std::string& line) {
    ++line_number_;
    const auto start = line.find_first_not_of(" \t");
    const bool blank = start == std::string::npos;
    if (blank ? line.size() <= longest_line : line[start] == '#') {
        return {};
    }
    server_.publish(events::Input{line_number_, player().name, masked(line)}, &player());

    const std::string reason = objection(line);
    if (!blank && line[start] == '@') {
        if (!reason.empty()) {
            throw BadLine(reason);
        }
        return run_at_line(*this, line);
    }
    if (reason.empty()) {
        chat(line);
    } else {
        reply(TROUPE_REPLY_ERROR, reason);
    }
    return {};
}

Request Seat::run_forgivingly(const std::string& line) {
    try {
        return run(line);
    } catch (const BadLine& error) {
        reply(TROUPE_REPLY_ERROR, error.what());
        return {};
    }
}

void Seat::reply(std::uint32_t kind, std::string_view sentence) const {
    server_.publish(events::Reply{player().name, kind, fmt::format("^8+++^7 {}^8.^7", sentence)},
                    &player());
}

// A mistyped password nearly gives the real one away, and so does a mistyped `login`: a command
// from a player who has yet to log in may be either.
std::string Seat::masked(const std::string& line) const {
    const Password& password = server_.password();
    const bool may_be_login = is_login(line) || (!player().permitted && is_command(line));
    if (password.is_in(line) || (password.exists() && may_be_login)) {
        return is_login(line) ? "/npc login ***" : "***";
    }
    return line;
}

std::string Seat::objection(const std::string& line) const {
    if (line.size() > longest_line) {
        return fmt::format("That line is too long: the stub reads at most {} bytes", longest_line);
    }
    if (line.find('\0') != std::string::npos) {
        return "That line holds a zero byte; the stub reads UTF-8 text";
    }
    if (server_.password().is_in(line) && !is_login(line)) {
        return "That line holds the password and was dropped; type /npc login <password>";
    }
    return {};
}

void Seat::chat(const std::string& line) {
    if (server_.offer_chat(player(), line)) {
        return;
    }
    if (is_login(line)) {
        reply(TROUPE_REPLY_ERROR, "Nobody saw that; type /npc login <password>");
    } else if (player().remote && !take_chat_allowance(line.size())) {
        reply(TROUPE_REPLY_ERROR,
              fmt::format("Nobody saw that; chat takes {} lines and {} bytes a second",
                          chat_lines_a_second, chat_bytes_a_second));
    } else {
        server_.publish(events::Chat{player().name, line});
    }
}

bool Seat::take_chat_allowance(std::size_t bytes) {
    if (const auto second = server_.world().time / 1000; second != chat_tally_.second) {
        chat_tally_ = {.second = second};
    }
    if (chat_tally_.lines == chat_lines_a_second ||
        chat_tally_.bytes + bytes > chat_bytes_a_second) {
        return false;
    }
    ++chat_tally_.lines;
    chat_tally_.bytes += bytes;
    return true;
}

} // namespace troupe::server_stub
