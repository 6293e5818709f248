#pragma once

#include "server_stub/events/event.hpp"

#include <functional>
#include <list>
#include <utility>

namespace troupe::server_stub {

/// Hands each event to all who have subscribed. They must not change the world meanwhile.
class Publisher {
public:
    using Reader = std::function<void(const Event&)>;

    /// Delivers events for as long as it lives.
    class Subscription {
    public:
        Subscription(Publisher& publisher, Reader reader)
            : readers_(publisher.readers_),
              entry_(readers_.insert(readers_.end(), std::move(reader))) {}
        ~Subscription() { readers_.erase(entry_); }
        Subscription(const Subscription&) = delete;
        Subscription& operator=(const Subscription&) = delete;

    private:
        std::list<Reader>& readers_;
        std::list<Reader>::iterator entry_;
    };

    void publish(const Event& event) const {
        for (const Reader& reader : readers_) {
            reader(event);
        }
    }

private:
    std::list<Reader> readers_;
};

} // namespace troupe::server_stub
