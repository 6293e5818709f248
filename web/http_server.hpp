#pragma once

#include "web/acceptor.hpp"

#include <functional>
#include <list>
#include <memory>
#include <string>
#include <string_view>

namespace troupe::web {

/// It lasts while it is being answered. A header that is missing is empty.
struct HttpRequest {
    std::string_view method, target, host, origin;
    const std::string& body;
};

struct HttpResponse {
    unsigned status = 200;
    const char* type = "application/json";
    std::string body;
};

class HttpConnection;

/// Serves HTTP on loopback. It never waits for a browser, and holds at most one response for each.
class HttpServer {
public:
    using Handler = std::function<HttpResponse(const HttpRequest&)>;

    /// As for `Acceptor`.
    HttpServer(boost::asio::io_context& context, std::uint16_t port, Handler handler);

    [[nodiscard]] std::uint16_t port() const { return acceptor_.port(); }

private:
    void admit(Acceptor::Socket socket);

    Handler handler_;
    Acceptor acceptor_;
    std::list<std::weak_ptr<HttpConnection>> connections_;
};

} // namespace troupe::web
