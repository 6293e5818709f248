#pragma once

#include "server_stub/events/publisher.hpp"
#include "server_stub/host/server.hpp"
#include "server_stub/run/loop.hpp"

#include <cstdint>
#include <memory>

namespace troupe::server_stub {

/// Lets players join over TCP on loopback, and sends each the events that are theirs to see.
/// The loop must not run again after its end.
class Listener {
public:
    /// Port 0 picks a free one. Throws a Failure if the port cannot be had.
    Listener(Loop& loop, Server& server, Publisher& publisher, std::uint16_t port, bool json);
    ~Listener();
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;

    [[nodiscard]] std::uint16_t port() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace troupe::server_stub
