#pragma once

#include "server_stub/run/loop.hpp"

#include <string>
#include <string_view>

namespace troupe::server_stub {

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

/// Serves HTTP on loopback, between the loop's frames. It never waits for a browser, and holds at
/// most one response for each. The loop must not run again after its end.
class HttpServer {
public:
    using Handler = std::function<HttpResponse(const HttpRequest&)>;

    /// Port 0 picks a free one. Throws a Failure if the port cannot be had.
    HttpServer(Loop& loop, std::uint16_t port, Handler handler);
    ~HttpServer();
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;

    [[nodiscard]] std::uint16_t port() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace troupe::server_stub
