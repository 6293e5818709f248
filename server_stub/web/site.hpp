#pragma once

#include "server_stub/web/backstage.hpp"
#include "server_stub/web/http_server.hpp"

namespace troupe::server_stub {

/// The rehearsal stage's addresses, and who may reach them.
class Site {
public:
    /// Throws a Failure if the port cannot be had.
    Site(Loop& loop, Server& server, Publisher& publisher, std::uint16_t port);

    /// With its token.
    [[nodiscard]] std::string address() const;

private:
    HttpResponse answer(const HttpRequest& request);
    [[nodiscard]] HttpResponse serve_file(std::string_view path) const;

    Password token_ = Password::random();
    Backstage backstage_;
    HttpServer http_;
};

} // namespace troupe::server_stub
