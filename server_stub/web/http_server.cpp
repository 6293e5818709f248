// Beast is slow to compile, so only this file has it, and only its parser.
#include "server_stub/web/http_server.hpp"

#include "server_stub/failure.hpp"
#include "server_stub/limits.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <fmt/core.h>

#include <list>
#include <optional>

namespace troupe::server_stub {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;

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

/// One browser connection. It reads the next request only when the last has been answered.
class Exchange : public std::enable_shared_from_this<Exchange> {
public:
    Exchange(asio::io_context& context, tcp::socket socket, const HttpServer::Handler& handler)
        : socket_(std::move(socket)), silence_(context), handler_(handler) {}

    void read() {
        watch_silence();
        parser_.emplace().body_limit(longest_line);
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
        silence_.expires_after(std::chrono::milliseconds(longest_silence));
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
                               longest_line)},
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

} // namespace

class HttpServer::State {
public:
    State(Loop& loop, std::uint16_t port, Handler handler)
        : context_(loop.context()), acceptor_(context_, {asio::ip::address_v4::loopback(), port}),
          pause_(context_), handler_(std::move(handler)) {
        accept();
    }

    [[nodiscard]] std::uint16_t port() const { return acceptor_.local_endpoint().port(); }

private:
    void accept() {
        acceptor_.async_accept([this](error_code error, tcp::socket socket) {
            if (error) {
                // Out of descriptors, most likely. Trying again at once would spin.
                pause_.expires_after(std::chrono::milliseconds(100));
                pause_.async_wait([this](error_code /*never cancelled*/) { accept(); });
                return;
            }
            admit(std::move(socket));
            accept();
        });
    }

    // The oldest gives way, so connections that hang cannot lock the page out.
    void admit(tcp::socket socket) {
        exchanges_.remove_if([](const auto& exchange) { return exchange.expired(); });
        if (exchanges_.size() >= most_connections) {
            exchanges_.front().lock()->close();
            exchanges_.pop_front();
        }
        error_code only_slower;
        socket.set_option(tcp::no_delay(true), only_slower);
        const auto exchange = std::make_shared<Exchange>(context_, std::move(socket), handler_);
        exchanges_.emplace_back(exchange);
        exchange->read();
    }

    asio::io_context& context_;
    tcp::acceptor acceptor_;
    asio::steady_timer pause_;
    Handler handler_;
    std::list<std::weak_ptr<Exchange>> exchanges_;
};

HttpServer::HttpServer(Loop& loop, std::uint16_t port, Handler handler) {
    try {
        state_ = std::make_unique<State>(loop, port, std::move(handler));
    } catch (const boost::system::system_error& error) {
        throw Failure(exit_bad_usage, fmt::format("cannot serve the page on port {}: {}", port,
                                                  error.code().message()));
    }
}

HttpServer::~HttpServer() = default;

std::uint16_t HttpServer::port() const {
    return state_->port();
}

} // namespace troupe::server_stub
