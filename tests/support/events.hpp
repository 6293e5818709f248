// What a host saw happen, in one shape for the stub and the fake host, and short ways to ask.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace troupe::tests {

using Numbers = std::vector<int>;
using Texts = std::vector<std::string>;

struct Point {
    double x = 0;
    double y = 0;
    double z = 0;

    bool operator==(const Point&) const = default;
};

double distance(Point from, Point to);
std::ostream& operator<<(std::ostream& out, Point point);

/// The fields of the stub's JSON events. Those that an event lacks are zero or empty.
struct Event {
    std::string type; ///< "input", "reply", "arrive"...
    std::int64_t time = 0;
    int npc = 0;
    int line = 0;
    int route = 0;
    int waypoint = 0;
    std::string to;
    std::string from;
    std::string kind;
    std::string name;
    std::string text;
    std::string phase;
    std::string reason;
    std::string manner;
    std::string target;
    std::string place;
    std::string emote;
    Point position;
    double yaw = 0;
    std::vector<Point> waypoints;
};

/// All lines of one reply.
struct Reply {
    std::string kind; ///< "ok", "warning", "error", "none" without lines, "mixed" if they differ.
    std::string text; ///< The lines without colour codes, each ended by a line feed.
    Texts lines;      ///< As sent.

    /// Whether it has that kind and contains all the parts. Use as CHECK(reply == error("word")).
    struct Pattern {
        std::string kind;
        Texts parts;
    };
    bool operator==(const Pattern& pattern) const;
};

std::ostream& operator<<(std::ostream& out, const Reply& reply);
std::ostream& operator<<(std::ostream& out, const Reply::Pattern& pattern);

template <typename... Parts>
Reply::Pattern ok(const Parts&... parts) {
    return {"ok", {std::string(parts)...}};
}
template <typename... Parts>
Reply::Pattern warning(const Parts&... parts) {
    return {"warning", {std::string(parts)...}};
}
template <typename... Parts>
Reply::Pattern error(const Parts&... parts) {
    return {"error", {std::string(parts)...}};
}

/// A list of events in order. What picks out a single one throws if it is not there.
class Events {
public:
    void add(Event event);

    [[nodiscard]] Events of(std::string_view type) const;
    [[nodiscard]] Events of_npc(int npc) const;
    [[nodiscard]] Events to(std::string_view player) const;
    /// What the input `line` caused. If it was typed several times, `occurrence` counts from 0.
    [[nodiscard]] Events during(std::string_view line, int occurrence = 0) const;
    /// Everything from that input on.
    [[nodiscard]] Events since(std::string_view line, int occurrence = 0) const;

    /// The reply lines here, as one reply.
    [[nodiscard]] Reply reply() const;
    [[nodiscard]] Reply reply(std::string_view line, int occurrence = 0) const;
    /// The NPC's `body` event from that `@bodies` line.
    [[nodiscard]] Event body(int npc, int occurrence = 0) const;

    /// The waypoints of the first `most` arrivals.
    [[nodiscard]] Numbers visits(std::size_t most = SIZE_MAX) const;
    /// The places of the arrivals that have one.
    [[nodiscard]] Texts places() const;
    [[nodiscard]] Numbers npcs() const;
    [[nodiscard]] Texts types() const;
    [[nodiscard]] Texts texts() const;
    /// Each emote event as "sit start" or "sit exit".
    [[nodiscard]] Texts emotes() const;

    [[nodiscard]] Event at(std::size_t index) const { return list_.at(index); }
    [[nodiscard]] Event first() const { return at(0); }
    [[nodiscard]] Event last() const { return at(size() - 1); }
    [[nodiscard]] std::size_t size() const { return list_.size(); }
    [[nodiscard]] bool empty() const { return list_.empty(); }
    [[nodiscard]] auto begin() const { return list_.begin(); }
    [[nodiscard]] auto end() const { return list_.end(); }

private:
    [[nodiscard]] std::size_t find_input(std::string_view line, int occurrence) const;

    std::vector<Event> list_;
};

/// Reads the stub's output under `--json`. Throws at a line that is not an event.
Events parse_events(const std::string& json_lines);

std::string without_colours(std::string_view text);

} // namespace troupe::tests
