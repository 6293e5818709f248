// Beast is slow to compile, so only this file has it.
#include "web/http_server.hpp"

#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace troupe::web {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using asio::ip::tcp;
using boost::system::error_code;

// docs/reference/browser.md states these.
constexpr std::size_t longest_message = 65'536;
constexpr std::size_t most_connections = 128;
/// A connection that neither sends nor reads for this long is closed.
constexpr std::chrono::seconds longest_silence{30};

std::string_view view_of(boost::beast::string_view text) {
    return {text.data(), text.size()};
}

/// The page runs only its own files, is shown in no other, and never passes its address on.
std::string bytes_of(const HttpResponse& response, bool stays_open) {
    std::string bytes = "HTTP/1.1 " + std::to_string(response.status) + ' ';
    bytes.append(view_of(http::obsolete_reason(http::int_to_status(response.status))))
        .append("\r\nContent-Type: ")
        .append(response.type)
        .append("; charset=utf-8\r\nContent-Length: ")
        .append(std::to_string(response.body.size()))
        .append(stays_open ? "\r\nConnection: keep-alive" : "\r\nConnection: close")
        .append("\r\nCache-Control: no-store\r\n"
                "Content-Security-Policy: default-src 'self'; frame-ancestors 'none'\r\n"
                "Cross-Origin-Resource-Policy: same-origin\r\n"
                "Referrer-Policy: same-origin\r\n"
                "X-Content-Type-Options: nosniff\r\n\r\n")
        .append(response.body);
    return bytes;
}

} // namespace

/// It reads the next request only when the last has been answered.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(tcp::socket socket, const HttpServer::Handlers& handlers)
        : stream_(std::move(socket)), silence_(stream_.get_executor()), handlers_(handlers) {}

    void read_request() {
        watch_silence();
        http::async_read(stream_.next_layer(), received_, parser_.emplace(),
                         [self = shared_from_this()](error_code error, std::size_t /*count*/) {
                             self->answer(error);
                         });
    }

    [[nodiscard]] bool is_admitted() const {
        return peer_ &&
               (peer_->state() == Peer::State::admitted || peer_->state() == Peer::State::busy);
    }

    void close() {
        error_code ignored;
        stream_.next_layer().close(ignored);
        silence_.cancel();
        is_closed_ = true;
    }

private:
    // The wait keeps the connection alive while its peer is busy, and nothing is read or written.
    void watch_silence() {
        if (is_closed_) {
            return;
        }
        silence_.expires_after(longest_silence);
        silence_.async_wait([self = shared_from_this()](error_code cancelled) {
            if (!cancelled) {
                self->close();
            }
        });
    }

    void answer(error_code error) {
        if (error == http::error::end_of_stream) {
            close();
        } else if (error) {
            respond({400, "text/plain", "The page makes no such request."}, false);
        } else {
            const auto& request = parser_->get();
            const HttpResponse response = handlers_.answer(
                {view_of(request.method_string()), view_of(request.target()),
                 view_of(request[http::field::host]), view_of(request[http::field::origin]),
                 websocket::is_upgrade(request)});
            response.status == 101 ? upgrade() : respond(response, request.keep_alive());
        }
    }

    void respond(const HttpResponse& response, bool stays_open) {
        watch_silence();
        sending_ = bytes_of(response, stays_open);
        asio::async_write(
            stream_.next_layer(), asio::buffer(sending_),
            [self = shared_from_this(), stays_open](error_code error, std::size_t /*all*/) {
                if (!error && stays_open) {
                    self->read_request();
                } else {
                    self->close();
                }
            });
    }

    void upgrade() {
        received_.clear();
        stream_.read_message_max(longest_message);
        stream_.async_accept(parser_->get(), [self = shared_from_this()](error_code error) {
            const tcp::endpoint from =
                error ? tcp::endpoint{} : self->stream_.next_layer().remote_endpoint(error);
            if (error) {
                self->close();
                return;
            }
            self->peer_ =
                self->handlers_.meet(from.address(), [raw = self.get()] { raw->go_on(); });
            self->go_on();
        });
    }

    void go_on() {
        if (is_closed_) {
            return;
        }
        if (!is_writing_) {
            write_message();
        }
        const Peer::State state = peer_->state();
        if (state == Peer::State::finished && !is_writing_) {
            close();
        } else if (!is_reading_ && state != Peer::State::busy && state != Peer::State::finished) {
            read_message();
        }
    }

    void write_message() {
        std::optional<std::string> message = peer_->next_message();
        is_writing_ = message.has_value();
        sending_ = std::move(message).value_or("");
        if (is_writing_) {
            stream_.async_write(asio::buffer(sending_),
                                [self = shared_from_this()](error_code error, std::size_t /*all*/) {
                                    self->is_writing_ = false;
                                    error ? self->close() : self->go_on();
                                });
        }
    }

    void read_message() {
        is_reading_ = true;
        stream_.async_read(received_, [self = shared_from_this()](error_code error,
                                                                  std::size_t size) {
            if (error) {
                self->close();
                return;
            }
            self->peer_->receive({static_cast<const char*>(self->received_.data().data()), size});
            self->received_.clear();
            self->is_reading_ = false;
            if (self->is_admitted()) {
                self->watch_silence();
            }
            self->go_on();
        });
    }

    websocket::stream<tcp::socket, false> stream_;
    asio::steady_timer silence_;
    const HttpServer::Handlers& handlers_;
    boost::beast::flat_buffer received_;
    std::optional<http::request_parser<http::empty_body>> parser_;
    std::string sending_;
    std::unique_ptr<Peer> peer_;
    bool is_reading_ = false;
    bool is_writing_ = false;
    bool is_closed_ = false;
};

HttpServer::HttpServer(asio::io_context& context, const tcp::endpoint& where, Handlers handlers)
    : handlers_(std::move(handlers)),
      acceptor_(context, where, [this](tcp::socket socket) { admit(std::move(socket)); }) {}

// The oldest stranger gives way, so connections that hang can lock out no page, old or new.
void HttpServer::admit(tcp::socket socket) {
    connections_.remove_if([](const auto& connection) { return connection.expired(); });
    if (connections_.size() >= most_connections) {
        const auto oldest = std::ranges::find_if(
            connections_, [](const auto& connection) { return !connection.lock()->is_admitted(); });
        if (oldest == connections_.end()) {
            return;
        }
        oldest->lock()->close();
        connections_.erase(oldest);
    }
    const auto connection = std::make_shared<Connection>(std::move(socket), handlers_);
    connections_.emplace_back(connection);
    connection->read_request();
}

} // namespace troupe::web
