#pragma once

#include "server_stub/lines/seat.hpp"

#include <deque>
#include <optional>

namespace troupe::server_stub {

/// What the web page asks of the game. All open pages are one player, who stays when they close,
/// so a reload loses no undo step. Pages fetch what they need, so none can fall behind.
class Backstage {
public:
    Backstage(Server& server, Publisher& publisher);

    /// JSON, or nothing if there is no such question or its text is wrong.
    std::optional<std::string> answer(std::string_view question, const std::string& text);

private:
    void note(const Event& event);
    /// Whether no reply to it was an error.
    bool run(const std::string& line);
    [[nodiscard]] std::string live(std::uint64_t lines_seen);
    [[nodiscard]] std::optional<std::string> footing(std::string_view position) const;

    Server& server_;
    Seat seat_;
    std::deque<std::string> journal_; ///< The latest events for the console, as JSON.
    std::uint64_t noted_ = 0;
    std::uint64_t errors_ = 0;
    Publisher::Subscription subscription_;
};

} // namespace troupe::server_stub
