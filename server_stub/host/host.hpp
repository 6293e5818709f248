#pragma once

#include "base/password.hpp"
#include "server_stub/events/publisher.hpp"
#include "server_stub/world/world.hpp"

#include <troupe/troupe.h>

#include <functional>
#include <string_view>

namespace troupe::server_stub {

/// Takes one line of the plugin's log, with its TROUPE_LOG_* level.
using LogFunction = std::function<void(std::uint32_t level, std::string_view text)>;

/// All that the plugin's calls to the stub can reach.
struct Host {
    World world;
    Password password;
    Publisher& publisher;
    LogFunction log;
    /// The program is ending, so bodies that go are no longer news.
    bool closing = false;
    std::string obstacle; ///< The last answer to that query.

    void publish(const Event::Details& details, const Player* owner = nullptr) const {
        publisher.publish({world.time, details, owner});
    }
};

/// The stub's side of the boundary, but for the data folder and the seed. It points to `host`.
troupe_host host_table(Host& host);

} // namespace troupe::server_stub
