#include "server_stub/live/listener.hpp"

#include "server_stub/events/json.hpp"
#include "server_stub/events/prose.hpp"
#include "server_stub/limits.hpp"

#include <fmt/core.h>

#include <utility>

namespace troupe::server_stub {

Listener::Listener(Loop& loop, Server& server, std::uint16_t port, bool json)
    : loop_(loop), server_(server), json_(json),
      acceptor_(loop.context(), {boost::asio::ip::address_v4::loopback(), port},
                [this](auto socket) { admit(std::move(socket)); }),
      subscription_(server.publisher(), [this](const Event& event) { deliver(event); }) {}

void Listener::admit(web::Acceptor::Socket socket) {
    if (connections_.size() >= most_connections) {
        turn_away(socket);
        return;
    }
    Players& players = server_.world().players;
    const PlayerId id = players.join({.name = unused_name(), .remote = true});
    const auto connection =
        std::make_shared<Connection>(std::move(socket), Seat(server_, id), loop_, [this, id] {
            connections_.erase(id);
            server_.world().players.leave(id);
        });
    connections_.emplace(id, connection);
    server_.publish(events::Welcome{players.at(id).name}, &players.at(id));
    connection->read();
}

// A new socket has room for one line, so this does not block.
void Listener::turn_away(web::Acceptor::Socket& socket) {
    const auto reason = fmt::format("{} players are connected already", most_connections);
    const auto line = format({server_.world().time, events::Goodbye{reason}}) + '\n';
    boost::system::error_code ignored;
    socket.write_some(boost::asio::buffer(line), ignored);
}

std::string Listener::unused_name() {
    while (true) {
        std::string name = fmt::format("guest{}", ++guests_);
        if (server_.world().players.named(name) == nullptr) {
            return name;
        }
    }
}

void Listener::deliver(const Event& event) {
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

std::string Listener::format(const Event& event) const {
    return json_ ? as_json(event) : as_prose(event, Colours::dropped);
}

} // namespace troupe::server_stub
