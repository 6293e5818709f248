#pragma once

#include "server_stub/lines/line_splitter.hpp"
#include "server_stub/lines/seat.hpp"
#include "server_stub/live/loop.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include <array>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace troupe::server_stub {

/// One remote player's socket. It runs one line a turn and reads more only when it has run them
/// all, so a flood waits in the sender's own buffers.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    /// `on_close` is called once, from the loop and never from inside `send`.
    Connection(boost::asio::ip::tcp::socket socket, const Seat& seat, Loop& loop,
               std::function<void()> on_close);

    /// Call it once, to start.
    void read();
    /// Never waits. A player who is more than `largest_backlog` behind is dropped.
    void send(std::string_view line);

private:
    enum class Phase { open, sending_the_rest, closed };

    void take_turn();
    void run_line(const std::string& line);
    void write();
    void hang_up();
    void close();

    boost::asio::ip::tcp::socket socket_;
    boost::asio::steady_timer next_turn_;
    Seat seat_;
    Loop& loop_;
    std::function<void()> on_close_;
    Phase phase_ = Phase::open;
    std::array<char, 4096> received_{};
    LineSplitter lines_;
    std::string queued_;
    std::string sending_; ///< Not empty while a write is under way.
};

} // namespace troupe::server_stub
