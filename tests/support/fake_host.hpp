// A host inside the test, for what the stub cannot show: it records every order, and the test
// decides what bodies report and what queries answer.
#pragma once

#include "tests/support/events.hpp"
#include "tests/support/library.hpp"
#include "tests/support/temporary_folder.hpp"

#include <deque>
#include <functional>
#include <map>
#include <optional>

namespace troupe::tests {

struct FakePlayer {
    std::uint32_t id = 0;
    std::string name;
    std::uint32_t permissions = 0;
    std::uint32_t flags = 0;
    Point position;
    double yaw = 0;

    [[nodiscard]] troupe_player observed() const;
};

struct FakeBody {
    int npc = 0;
    troupe_body report{};
    std::optional<troupe_vector> goal;
    double speed = 0;
    bool appeared = true;
    /// The host neither moves it nor takes its orders, so `report` is the test's to write.
    bool frozen = false;
};

/// Starts on the map "fake" with one player, "admin". Its emotes are `wave` and the held `sit`.
///
/// Each order is recorded as an event of its name. `spawn` and `dress` keep the model in `text`,
/// `walk` keeps the gait in `kind` and the goal in `position`, and `log` keeps the level in `kind`.
/// An order that breaks the header's rules fails the test.
class FakeHost {
public:
    /// `adjust` may change the table, and its size, before the instance is created.
    explicit FakeHost(const std::function<void(troupe_host&)>& adjust = {});
    ~FakeHost();
    FakeHost(const FakeHost&) = delete;
    FakeHost& operator=(const FakeHost&) = delete;

    /// Offers a line of chat. One that is left to the host is recorded as a `chat` event.
    Reply type(const std::string& line, const FakePlayer& player);
    Reply type(const std::string& line) { return type(line, admin()); }
    /// Types `/npc` and each command in turn, and requires an `ok` for each.
    void direct(const Texts& commands);
    /// These return what happened meanwhile.
    Events frame(std::int64_t step = 50);
    Events run(std::int64_t milliseconds);
    Events record(const std::function<void()>& action) const;

    FakePlayer& admin() { return players.front(); }
    FakePlayer& join(const std::string& name, std::uint32_t permissions = 0);
    /// Throws if the NPC has no body.
    FakeBody& body(int npc);
    /// Where each NPC is going that is more than an arrival's radius from there.
    [[nodiscard]] std::map<int, Point> goals() const;
    [[nodiscard]] std::size_t body_count() const { return bodies_.size(); }
    /// The log so far, a line feed after each line.
    [[nodiscard]] std::string log() const;

    [[nodiscard]] const troupe_plugin& plugin() const { return library_.plugin(); }
    [[nodiscard]] troupe_instance* instance() const { return instance_; }
    void destroy();

    TemporaryFolder data;
    Events events;
    std::deque<FakePlayer> players;
    std::int64_t time = 0;
    /// Runs inside the host function that recorded the event.
    std::function<void(const Event&)> on_event;
    /// Runs for each new body.
    std::function<void(FakeBody&)> on_spawn;

    /// Queries without an answer are unsupported.
    std::optional<std::uint32_t> body_limit;
    std::optional<double> trace_fraction;
    std::optional<Texts> models;
    std::function<bool(Point from, Point to)> sees;
    std::function<bool(Point from, Point to)> has_path;
    std::function<const char*(Point from, Point to)> obstacle;
    std::size_t queries = 0;

private:
    friend struct FakeHostTable;

    void note(Event event);

    Library library_;
    troupe_instance* instance_ = nullptr;
    std::map<std::uint32_t, FakeBody> bodies_;
    std::map<std::uint32_t, std::uint32_t> ended_generations_;
    std::uint32_t last_player_id_ = 100;
};

} // namespace troupe::tests
