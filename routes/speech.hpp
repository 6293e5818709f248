#pragma once

#include "routes/audience.hpp"
#include "routes/messages.hpp"

#include <array>
#include <unordered_map>
#include <unordered_set>

namespace troupe::routes {

enum class LineKind : std::uint8_t {
    ordered,  ///< An admin's `/npc say`, which always gets through.
    waypoint, ///< It gets through the first time that a player hears it from this NPC.
    chatter,
};

/// Keeps NPCs from flooding a player's chat. Of the lines that need not get through, each player
/// hears at most five in any two seconds, and of those in one frame the nearest.
class SpeechLimit {
public:
    struct Line {
        LineKind kind;
        std::uint64_t fingerprint; ///< Of the NPC and the text.
        double distance_squared;
        bool is_for_them = false; ///< It then has five turns that no other line can take.
    };

    /// Sends `message`, a `Speak` to `player`, or drops it. It may take back a farther one.
    void offer(PlayerId player, const Line& line, const Message& message, Outbox& outbox, Time now);
    /// Call it before any of the lines that were offered leaves the outbox.
    void count_offers(Time now, const Audience& audience);
    void clear() { listeners_.clear(); }

private:
    static constexpr std::size_t most_lines = 5;
    static constexpr Time span{2000};

    struct Offered {
        double distance_squared;
        std::size_t place_in_outbox;
    };

    struct Listener {
        std::unordered_set<std::uint64_t> heard;
        /// When each of its five turns is free again.
        std::array<Time, most_lines> free_at{};
        std::array<Time, most_lines> own_free_at{};
        std::array<Offered, most_lines> offered{};
        std::size_t offered_count = 0;
    };

    static bool is_news(Listener& listener, const Line& line);

    std::unordered_map<PlayerId, Listener> listeners_;
    bool anything_offered_ = false;
};

} // namespace troupe::routes
