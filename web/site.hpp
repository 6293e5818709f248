#pragma once

#include "web/snapshots.hpp"

#include <set>

namespace troupe::web {

/// All that a host needs to serve the page. Browsers are dealt with on a thread of its own, and
/// reach the game only in `serve`. Call it from one thread.
class Site {
public:
    struct Settings {
        std::string address = "127.0.0.1"; ///< To listen on.
        std::uint16_t port = 0;            ///< 0 picks a free one.
        std::string url; ///< By which admins reach it, if that is not made of those two.
        /// The page can move its player and change the game's speed, by the stub's `@` lines.
        bool is_rehearsal = false;
        std::size_t most_npcs = SIZE_MAX; ///< That are reported on, beside those with bodies.
    };

    /// Throws `std::runtime_error`, with the cause, if it cannot listen there.
    Site(Settings settings, Game& game);
    Site(const Site&) = delete;
    Site& operator=(const Site&) = delete;
    ~Site();

    /// Only this machine can reach it.
    [[nodiscard]] bool is_private() const;
    /// An address with a code that works once, and for five minutes.
    std::string invite(Admin admin);
    /// An address that works any number of times.
    std::string admit(Admin admin);
    /// Ends their pages, and voids their addresses.
    void revoke(Admin admin);

    /// Call it once a frame. It does what pages have asked, within a budget, and reports to them.
    void serve();

    // These add to the console of that admin's pages.
    void show_input(Admin admin, std::string_view line);
    /// `kind` is a TROUPE_REPLY_*.
    void show_reply(Admin admin, std::uint32_t kind, std::string_view line);

private:
    using Clock = Snapshots::Clock;
    class Network;

    void show(Admin admin, const char* event, const char* kind, std::string_view text);
    void drop_former_admins();
    std::string answer(const Request& request);
    bool type(Admin admin, const Request::Lines& edit);
    [[nodiscard]] std::string url() const;

    Settings settings_;
    Game& game_;
    std::string limit_; ///< For topics of `inspect`.
    Snapshots snapshots_{game_, limit_};
    Inbox inbox_;
    std::unique_ptr<Network> network_;
    std::set<Admin> admins_; ///< Who have been given an address.
    std::deque<LogEvent> events_;
};

} // namespace troupe::web
