#include "server_stub/live/connection.hpp"

#include "server_stub/limits.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>

#include <chrono>
#include <utility>

namespace troupe::server_stub {

namespace asio = boost::asio;
using boost::system::error_code;
using Clock = std::chrono::steady_clock;

Connection::Connection(asio::ip::tcp::socket socket, const Seat& seat, Loop& loop,
                       std::function<void()> on_close)
    : socket_(std::move(socket)), next_turn_(loop.context()), seat_(seat), loop_(loop),
      on_close_(std::move(on_close)) {}

void Connection::send(std::string_view line) {
    if (phase_ != Phase::open) {
        return;
    }
    if (queued_.size() + sending_.size() + line.size() > largest_backlog) {
        close();
        return;
    }
    queued_.append(line).push_back('\n');
    if (sending_.empty()) {
        write();
    }
}

void Connection::take_turn() {
    if (phase_ != Phase::open) {
        return;
    }
    if (const auto line = lines_.next()) {
        run_line(*line);
    } else if (lines_.finished()) {
        hang_up();
    } else {
        read();
    }
}

void Connection::run_line(const std::string& line) {
    const auto started = Clock::now();
    const Request request = seat_.run_forgivingly(line);
    if (request.hang_up) {
        hang_up();
    } else if (request.wait > 0) {
        loop_.at(seat_.server().world().time + request.wait, [weak = weak_from_this()] {
            if (const auto self = weak.lock()) {
                self->take_turn();
            }
        });
    } else {
        // Resting as long as the line took leaves the others half the time, however costly it was.
        next_turn_.expires_after(Clock::now() - started);
        next_turn_.async_wait(
            [self = shared_from_this()](error_code /*never cancelled*/) { self->take_turn(); });
    }
}

void Connection::read() {
    socket_.async_read_some(asio::buffer(received_),
                            [self = shared_from_this()](error_code error, std::size_t count) {
                                self->lines_.feed({self->received_.data(), count});
                                if (error == asio::error::eof) {
                                    self->lines_.finish();
                                } else if (error) {
                                    self->close();
                                }
                                self->take_turn();
                            });
}

void Connection::write() {
    sending_ = std::exchange(queued_, {});
    asio::async_write(socket_, asio::buffer(sending_),
                      [self = shared_from_this()](error_code error, std::size_t /*all*/) {
                          self->sending_.clear();
                          if (!error && !self->queued_.empty()) {
                              self->write();
                          } else if (error || self->phase_ != Phase::open) {
                              self->close();
                          }
                      });
}

void Connection::hang_up() {
    if (sending_.empty()) {
        close();
    } else if (phase_ == Phase::open) {
        phase_ = Phase::sending_the_rest;
    }
}

void Connection::close() {
    if (std::exchange(phase_, Phase::closed) == Phase::closed) {
        return;
    }
    error_code ignored;
    socket_.close(ignored);
    // This may be the middle of a call into the plugin, when no player may leave.
    asio::post(loop_.context(), std::move(on_close_));
}

} // namespace troupe::server_stub
