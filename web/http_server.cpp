// Beast is slow to compile, so only this file has it, and only its parser.
#include "web/http_server.hpp"

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <fmt/core.h>

#include <optional>

namespace troupe::web {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

// docs/reference/stub.md states these.
constexpr std::size_t longest_body = 65'536;
constexpr std::size_t most_connections = 128;
/// A connection that neither sends nor reads for this long is closed.
constexpr std::chrono::seconds longest_silence{30};

std::string_view view_of(boost::beast::string_view text) {
    return {text.data(), text.size()};
}

/// The page runs only its own files, is shown in no other, and never passes its address on.
std::string bytes_of(const HttpResponse& response, bool stays_open) {
    return fmt::format(
        "HTTP/1.1 {} {}\r\n"
        "Content-Type: {}; charset=utf-8\r\n"
        "Content-Length: {}\r\n"
        "Connection: {}\r\n"
        "Cache-Control: no-store\r\n"
        "Content-Security-Policy: default-src 'self'; frame-ancestors 'none'\r\n"
        "Cross-Origin-Resource-Policy: same-origin\r\n"
        "Referrer-Policy: same-origin\r\n"
        "X-Content-Type-Options: nosniff\r\n\r\n{}",
        response.status, view_of(http::obsolete_reason(http::int_to_status(response.status))),
        response.type, response.body.size(), stays_open ? "keep-alive" : "close", response.body);
}

} // namespace

/// It reads the next request only when the last has been answered.
class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
public:
    HttpConnection(tcp::socket socket, const HttpServer::Handler& handler)
        : socket_(std::move(socket)), silence_(socket_.get_executor()), handler_(handler) {}

    void read() {
        watch_silence();
        parser_.emplace().body_limit(longest_body);
        http::async_read(socket_, received_, *parser_,
                         [self = shared_from_this()](error_code error, std::size_t /*count*/) {
                             self->answer(error);
                         });
    }

    void close() {
        error_code ignored;
        socket_.close(ignored);
    }

private:
    void watch_silence() {
        silence_.expires_after(longest_silence);
        silence_.async_wait([weak = weak_from_this()](error_code cancelled) {
            if (const auto self = weak.lock(); self && !cancelled) {
                self->close();
            }
        });
    }

    void answer(error_code error) {
        if (error == http::error::body_limit) {
            write({413, "text/plain",
                   fmt::format("That line is too long: the stub reads at most {} bytes.",
                               longest_body)},
                  false);
        } else if (error && error != http::error::end_of_stream) {
            write({400, "text/plain", "That is no HTTP request."}, false);
        } else if (!error) {
            const auto& request = parser_->get();
            write(handler_({view_of(request.method_string()), view_of(request.target()),
                            view_of(request[http::field::host]),
                            view_of(request[http::field::origin]), request.body()}),
                  request.keep_alive());
        }
    }

    void write(const HttpResponse& response, bool stays_open) {
        watch_silence();
        sending_ = bytes_of(response, stays_open);
        asio::async_write(
            socket_, asio::buffer(sending_),
            [self = shared_from_this(), stays_open](error_code error, std::size_t /*all*/) {
                if (!error && stays_open) {
                    self->read();
                }
            });
    }

    tcp::socket socket_;
    asio::steady_timer silence_;
    const HttpServer::Handler& handler_;
    boost::beast::flat_buffer received_;
    std::optional<http::request_parser<http::string_body>> parser_;
    std::string sending_;
};

HttpServer::HttpServer(asio::io_context& context, std::uint16_t port, Handler handler)
    : handler_(std::move(handler)),
      acceptor_(context, port, [this](tcp::socket socket) { admit(std::move(socket)); }) {}

// The oldest gives way, so connections that hang cannot lock the page out.
void HttpServer::admit(tcp::socket socket) {
    connections_.remove_if([](const auto& connection) { return connection.expired(); });
    if (connections_.size() >= most_connections) {
        connections_.front().lock()->close();
        connections_.pop_front();
    }
    const auto connection = std::make_shared<HttpConnection>(std::move(socket), handler_);
    connections_.emplace_back(connection);
    connection->read();
}

} // namespace troupe::web
