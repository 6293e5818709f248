#pragma once

#include "server_stub/host/server.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace troupe::server_stub {

/// What a line asks of whoever reads the lines.
struct Request {
    std::int64_t wait = 0; ///< Milliseconds to let pass before the next line.
    bool hang_up = false;
};

/// One source of lines (the script, the prompt or a connection) and the player whom it speaks for.
class Seat {
public:
    Seat(Server& server, PlayerId player) : server_(server), player_(player) {}

    /// Acts on the next line. Throws BadLine for a bad `@` line.
    Request run(const std::string& line);
    /// The same, but a bad `@` line only gets an error reply.
    Request run_forgivingly(const std::string& line);

    /// Answers the player in the style of the plugin's replies. `kind` is a TROUPE_REPLY_*.
    void reply(std::uint32_t kind, std::string_view sentence) const;

    [[nodiscard]] Server& server() const { return server_; }
    [[nodiscard]] const Player& player() const { return server_.world().players.at(player_); }
    [[nodiscard]] Player& edit_player() const { return server_.world().players.edit(player_); }
    void switch_to(PlayerId player) { player_ = player; }
    [[nodiscard]] std::uint64_t line_number() const { return line_number_; }

private:
    /// The line as its `input` event shows it.
    [[nodiscard]] std::string masked(const std::string& line) const;
    /// Why the line must go no further, or nothing.
    [[nodiscard]] std::string objection(const std::string& line) const;
    void chat(const std::string& line);
    bool take_chat_allowance(std::size_t bytes);

    struct ChatTally {
        std::int64_t second = 0;
        std::size_t lines = 0;
        std::size_t bytes = 0;
    };

    Server& server_;
    PlayerId player_;
    std::uint64_t line_number_ = 0;
    ChatTally chat_tally_;
};

} // namespace troupe::server_stub
