#pragma once

#include "server_stub/lines/seat.hpp"
#include "web/site.hpp"

#include <boost/asio/steady_timer.hpp>

namespace troupe::server_stub {

/// Serves the web page, and is the player whom it speaks for.
class PagePlayer final : private web::Game {
public:
    /// Throws as `web::Site` does. The context must not run again after its end.
    PagePlayer(boost::asio::io_context& context, Server& server, std::uint16_t port);

    [[nodiscard]] const std::string& address() const { return address_; }

private:
    bool is_admin(web::Admin /*admin*/) override { return true; }
    bool type(web::Admin admin, const std::string& line) override;
    std::string inspect(const std::string& topic) override { return server_.inspect(topic); }
    web::Moment moment() override;
    web::Ground ground() override;
    Vector footing(Vector position) override { return server_.world().terrain.footing(position); }

    /// By a timer of its own, since the game's frames may be long or paused.
    void serve_on();
    void deliver(const Event& event);

    Server& server_;
    Seat seat_;
    bool refused_ = false;
    web::Site site_;
    std::string address_ = site_.admit(seat_.player().id);
    boost::asio::steady_timer timer_;
    Publisher::Subscription subscription_;
};

} // namespace troupe::server_stub
