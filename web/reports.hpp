#pragma once

#include "web/json.hpp"
#include "web/mail.hpp"

namespace troupe::web {

/// The latest of all that pages show, as `page/types.d.ts` describes it.
class Reports {
public:
    /// What one page has been sent.
    struct Bookmark {
        std::shared_ptr<const Json> live;
        std::uint64_t stage = 0;
        std::uint64_t plan = 0;
        std::uint64_t events = 0;
    };

    void add(LogEvent event);
    void add(const Parcel::Snapshot& snapshot);

    /// Members of a JSON object, each after a comma, with what has changed. Moves the bookmark.
    [[nodiscard]] std::string news_for(Admin reader, Bookmark& bookmark) const;

private:
    struct Edition {
        std::string json;
        std::uint64_t number = 0;
    };

    [[nodiscard]] std::string events_for(Admin reader, std::uint64_t seen) const;

    std::shared_ptr<const Json> live_;
    Edition stage_;
    Edition plan_;
    std::deque<LogEvent> latest_events_;
    std::size_t bytes_of_events_ = 0;
    std::uint64_t event_count_ = 0;
};

} // namespace troupe::web
