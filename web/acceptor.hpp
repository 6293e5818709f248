#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include <chrono>
#include <cstdint>
#include <functional>
#include <utility>

namespace troupe::web {

/// Takes TCP connections. The context must not run again after its end.
class Acceptor {
public:
    using Socket = boost::asio::ip::tcp::socket;

    /// Port 0 picks a free one. Throws a `boost::system::system_error` if the port cannot be had.
    Acceptor(boost::asio::io_context& context, const boost::asio::ip::tcp::endpoint& where,
             std::function<void(Socket)> admit)
        : acceptor_(context, where, TROUPE_REUSES_PORTS), pause_(context),
          admit_(std::move(admit)) {
        accept();
    }
    Acceptor(const Acceptor&) = delete;
    Acceptor& operator=(const Acceptor&) = delete;

    [[nodiscard]] std::uint16_t port() const { return acceptor_.local_endpoint().port(); }

private:
    void accept() {
        acceptor_.async_accept([this](boost::system::error_code error, Socket socket) {
            if (error) {
                // Out of descriptors, most likely. Trying again at once would spin.
                pause_.expires_after(std::chrono::milliseconds(50));
                pause_.async_wait([this](boost::system::error_code /*never*/) { accept(); });
                return;
            }
            boost::system::error_code only_slower;
            socket.set_option(boost::asio::ip::tcp::no_delay(true), only_slower);
            admit_(std::move(socket));
            accept();
        });
    }

    boost::asio::ip::tcp::acceptor acceptor_;
    boost::asio::steady_timer pause_;
    std::function<void(Socket)> admit_;
};

} // namespace troupe::web
