#pragma once

#include "web/acceptor.hpp"

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace troupe::web {

/// It lasts while it is being answered. A header that is missing is empty.
struct HttpRequest {
    std::string_view method, target, host, origin;
    bool wants_socket = false;
};

struct HttpResponse {
    unsigned status = 200; ///< With 101, the connection becomes a WebSocket.
    const char* type = "text/plain";
    std::string_view body;
};

/// What is at our end of a WebSocket. It is asked for a message only when the last has left, so a
/// slow browser piles up nothing.
class Peer {
public:
    Peer() = default;
    Peer(const Peer&) = delete;
    Peer& operator=(const Peer&) = delete;
    virtual ~Peer() = default;

    enum class State : std::uint8_t {
        stranger, ///< It gives way to newer connections.
        admitted,
        busy,     ///< The same, but nothing more is read for now.
        finished, ///< It is closed once it has no message left.
    };
    [[nodiscard]] virtual State state() const = 0;
    virtual void receive(std::string_view message) = 0;
    virtual std::optional<std::string> next_message() = 0;
};

class Connection;

/// Serves HTTP and WebSockets. It never waits for a browser, and holds at most one response for
/// each.
class HttpServer {
public:
    struct Handlers {
        std::function<HttpResponse(const HttpRequest&)> answer;
        /// The peer calls `wake` when it may have a message, or its state has changed.
        std::function<std::unique_ptr<Peer>(const boost::asio::ip::address& from,
                                            std::function<void()> wake)>
            meet;
    };

    /// As for `Acceptor`.
    HttpServer(boost::asio::io_context& context, const boost::asio::ip::tcp::endpoint& where,
               Handlers handlers);

    [[nodiscard]] std::uint16_t port() const { return acceptor_.port(); }

private:
    void admit(Acceptor::Socket socket);

    Handlers handlers_;
    Acceptor acceptor_;
    std::list<std::weak_ptr<Connection>> connections_;
};

} // namespace troupe::web
