#pragma once

#include "server_stub/host/server.hpp"
#include "server_stub/live/connection.hpp"
#include "server_stub/live/loop.hpp"
#include "web/acceptor.hpp"

#include <cstdint>
#include <map>
#include <memory>
#include <string>

namespace troupe::server_stub {

/// Lets players join over TCP, and sends each the events that are theirs to see.
class Listener {
public:
    /// As for `web::Acceptor`.
    Listener(Loop& loop, Server& server, std::uint16_t port, bool json);

    [[nodiscard]] std::uint16_t port() const { return acceptor_.port(); }

private:
    void admit(web::Acceptor::Socket socket);
    void turn_away(web::Acceptor::Socket& socket);
    std::string unused_name();
    void deliver(const Event& event);
    [[nodiscard]] std::string format(const Event& event) const;

    Loop& loop_;
    Server& server_;
    bool json_;
    web::Acceptor acceptor_;
    std::map<PlayerId, std::shared_ptr<Connection>> connections_;
    std::uint64_t guests_ = 0;
    Publisher::Subscription subscription_;
};

} // namespace troupe::server_stub
