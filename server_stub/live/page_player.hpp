#pragma once

#include "server_stub/lines/seat.hpp"
#include "web/site.hpp"

namespace troupe::server_stub {

/// Serves the web page, and is the player whom it speaks for.
class PagePlayer final : private web::Game {
public:
    /// As for `web::Acceptor`.
    PagePlayer(boost::asio::io_context& context, Server& server, std::uint16_t port);

    [[nodiscard]] std::string address() const { return site_.address(); }

private:
    bool type(const std::string& text) override;
    std::string inspect(const std::string& topic) override { return server_.inspect(topic); }
    web::Moment moment() override;
    web::Ground ground() override;
    std::optional<Vector> footing(const std::string& position) override;

    void deliver(const Event& event);

    Server& server_;
    Seat seat_;
    bool refused_ = false;
    web::Site site_;
    Publisher::Subscription subscription_;
};

} // namespace troupe::server_stub
