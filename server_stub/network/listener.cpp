#include "server_stub/network/listener.hpp"

#include "server_stub/events/json.hpp"
#include "server_stub/events/prose.hpp"
#include "server_stub/failure.hpp"
#include "server_stub/limits.hpp"
#include "server_stub/network/connection.hpp"

#include <boost/asio/steady_timer.hpp>
#include <fmt/core.h>

#include <map>
#include <utility>

namespace troupe::server_stub {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

class Listener::State {
public:
    State(Loop& loop, Server& server, Publisher& publisher, std::uint16_t port, bool json)
        : loop_(loop), server_(server), json_(json),
          acceptor_(loop.context(), {asio::ip::address_v4::loopback(), port}),
          subscription_(publisher, [this](const Event& event) { deliver(event); }) {
        accept();
    }

    [[nodiscard]] std::uint16_t port() const { return acceptor_.local_endpoint().port(); }

private:
    void accept() {
        acceptor_.async_accept([this](error_code error, tcp::socket socket) {
            if (error) {
                // Out of descriptors, most likely. Trying again at once would spin.
                pause_.expires_after(std::chrono::milliseconds{50});
                pause_.async_wait([this](error_code cancelled) { cancelled ? void() : accept(); });
                return;
            }
            if (connections_.size() < most_connections) {
                admit(std::move(socket));
            } else {
                turn_away(socket);
            }
            accept();
        });
    }

    void admit(tcp::socket socket) {
        Players& players = server_.world().players;
        const PlayerId id = players.join({.name = unused_name(), .remote = true});
        const auto connection = std::make_shared<Connection>(std::move(socket), Seat(server_, id),
                                                             loop_, [this, id] { dismiss(id); });
        connections_.emplace(id, connection);
        server_.publish(events::Welcome{players.at(id).name}, &players.at(id));
        connection->start();
    }

    void dismiss(PlayerId id) {
        connections_.erase(id);
        server_.world().players.leave(id);
    }

    // A new socket has room for one line, so this does not block.
    void turn_away(tcp::socket& socket) {
        const auto reason = fmt::format("{} players are connected already", most_connections);
        const auto line = format({server_.world().time, events::Goodbye{reason}}) + '\n';
        error_code ignored;
        socket.write_some(asio::buffer(line), ignored);
    }

    std::string unused_name() {
        while (true) {
            std::string name = fmt::format("guest{}", ++guests_);
            if (server_.world().players.named(name) == nullptr) {
                return name;
            }
        }
    }

    void deliver(const Event& event) {
        // People see what they type. Programs want to know which line a reply answers.
        const bool echo = !json_ && std::holds_alternative<events::Input>(event.details);
        if (echo || connections_.empty()) {
            return;
        }
        if (event.owner == nullptr) {
            const std::string line = format(event);
            for (const auto& [id, connection] : connections_) {
                connection->send(line);
            }
        } else if (const auto own = connections_.find(event.owner->id); own != connections_.end()) {
            own->second->send(format(event));
        }
    }

    [[nodiscard]] std::string format(const Event& event) const {
        return json_ ? as_json(event) : as_prose(event, Colours::dropped);
    }

    Loop& loop_;
    Server& server_;
    bool json_;
    tcp::acceptor acceptor_;
    asio::steady_timer pause_{loop_.context()}; ///< The game's own clock may be stopped.
    std::map<PlayerId, std::shared_ptr<Connection>> connections_;
    std::uint64_t guests_ = 0;
    Publisher::Subscription subscription_;
};

Listener::Listener(Loop& loop, Server& server, Publisher& publisher, std::uint16_t port,
                   bool json) {
    try {
        state_ = std::make_unique<State>(loop, server, publisher, port, json);
    } catch (const boost::system::system_error& error) {
        throw Failure(exit_bad_usage,
                      fmt::format("cannot listen on port {}: {}", port, error.code().message()));
    }
}

Listener::~Listener() = default;

std::uint16_t Listener::port() const {
    return state_->port();
}

} // namespace troupe::server_stub
