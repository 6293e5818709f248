#pragma once

#include "web/mail.hpp"

#include <chrono>

namespace troupe::web {

/// Asks the game for what pages show, and leaves out the large parts that have not changed.
class Snapshots {
public:
    using Clock = std::chrono::steady_clock;

    /// `limit` goes before the topics of `inspect` that list NPCs.
    Snapshots(Game& game, std::string limit) : game_{game}, limit_{std::move(limit)} {}

    [[nodiscard]] bool is_due(Clock::time_point now) const { return now >= due_; }
    /// Each builds on the last, so all must reach the pages.
    Parcel::Snapshot take();

private:
    Game& game_;
    std::string limit_;
    Clock::time_point due_;
    Clock::time_point story_due_;
    std::string edit_seen_;
    std::uint64_t story_seen_ = 0;
    std::uint64_t talk_seen_ = 0;
    std::optional<std::uint64_t> ground_seen_;
};

} // namespace troupe::web
