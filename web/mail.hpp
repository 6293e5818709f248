// What the game's thread and the network's thread hand each other.
#pragma once

#include "web/game.hpp"

#include <atomic>
#include <deque>
#include <mutex>
#include <variant>

namespace troupe::web {

/// What a page wants of the game. `page/types.d.ts` has its form on the wire.
struct Request {
    /// It is answered once all that the page's last connection asked has been.
    struct Hello {};
    /// They are typed up to the first that is refused.
    struct Lines {
        std::vector<std::string> lines;
        /// They name something by its place in a list, and hold only for this revision of the
        /// stage.
        std::optional<std::uint64_t> revision;
    };
    struct Topic {
        std::string words;
    };
    /// A position asks for its footing.
    using What = std::variant<Hello, Lines, Topic, Vector>;

    Admin admin = 0;
    std::string page; ///< The same across its connections.
    std::uint64_t connection = 0;
    std::uint64_t id = 0;
    What what;
};

struct Answer {
    Request request;
    std::string json;
};

/// A `LogEvent` of the page, as JSON.
struct LogEvent {
    std::optional<Admin> reader; ///< Or else it is for all.
    std::string json;
};

/// All that one frame has for the pages. The texts are the plugin's JSON.
struct Parcel {
    struct Snapshot {
        Moment moment;
        std::string live;
        std::string talk;
        std::optional<std::string> stage; ///< These two only if they have changed.
        std::optional<Ground> ground;
    };

    std::vector<LogEvent> events;
    std::vector<Answer> answers;
    std::optional<Snapshot> snapshot;
};

class Inbox {
public:
    /// False if the game is too far behind.
    bool push(Request request) {
        constexpr std::size_t most_requests = 512;
        const std::scoped_lock lock{mutex_};
        const bool fits = requests_.size() < most_requests;
        if (fits) {
            requests_.push_back(std::move(request));
        }
        return fits;
    }

    std::optional<Request> pop() {
        const std::scoped_lock lock{mutex_};
        if (requests_.empty()) {
            return std::nullopt;
        }
        Request request = std::move(requests_.front());
        requests_.pop_front();
        return request;
    }

    std::atomic<int> open_pages = 0;

private:
    std::mutex mutex_;
    std::deque<Request> requests_;
};

} // namespace troupe::web
