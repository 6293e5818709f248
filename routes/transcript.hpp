#pragma once

#include "routes/messages.hpp"

#include <deque>

namespace troupe::routes {

/// The latest that NPCs have said and mimed, and that players have said near them, for tools that
/// watch the whole map. It keeps nothing until one has asked, so that a steady frame allocates
/// nothing.
class Transcript {
public:
    enum class Kind : std::uint8_t { speech, emote, heard };

    struct Entry {
        Kind kind{};
        Time time{};
        NpcNumber npc{}; ///< For a player's line, the nearest who hears it.
        Manner manner{};
        std::optional<PlayerId> player; ///< Who said it, or to whom it is whispered.
        std::string name;               ///< Of whoever said it.
        std::string text;
        std::uint64_t serial = 0; ///< Counts from 1.
    };

    [[nodiscard]] bool is_kept() const { return is_kept_; }
    /// The oldest first.
    const std::deque<Entry>& read() {
        is_kept_ = true;
        return entries_;
    }

    void clear() { entries_.clear(); }

    void add(Kind kind, Time time, NpcNumber npc, std::string_view name, std::string_view text,
             Manner manner = {}, std::optional<PlayerId> player = {}) {
        constexpr std::size_t most_entries = 200;
        if (!is_kept_) {
            return;
        }
        if (entries_.size() == most_entries) {
            entries_.pop_front();
        }
        entries_.push_back(
            {kind, time, npc, manner, player, std::string{name}, std::string{text}, ++serial_});
    }

private:
    std::deque<Entry> entries_;
    std::uint64_t serial_ = 0;
    bool is_kept_ = false;
};

} // namespace troupe::routes
