#pragma once

#include "base/password.hpp"
#include "web/answers.hpp"
#include "web/http_server.hpp"

namespace troupe::web {

/// All that a host needs to serve the page: its addresses, and who may reach them.
class Site {
public:
    /// As for `Acceptor`.
    Site(boost::asio::io_context& context, std::uint16_t port, Game& game);

    /// With its token.
    [[nodiscard]] std::string address() const;
    /// Adds an event, as JSON, to the page's console.
    void show(std::string event) { answers_.show(std::move(event)); }

private:
    HttpResponse answer(const HttpRequest& request);
    [[nodiscard]] HttpResponse serve_file(std::string_view path) const;

    Password token_ = Password::random();
    Answers answers_;
    HttpServer http_;
};

} // namespace troupe::web
