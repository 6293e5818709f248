#pragma once

#include "routes/live_cast.hpp"
#include "routines/town.hpp"
#include "stage/wording/reply.hpp"

namespace troupe::stage {

/// A page of a menu as a player was shown it, so that its numbers mean what the player has read.
struct Menu {
    static constexpr std::size_t most_shown = 8;

    routes::NpcNumber npc{};
    Vector opened_at;
    std::vector<routines::Exchange> entries;
    bool needs_sight = true;         ///< Not if it was opened out of sight.
    bool was_asked = false;          ///< An `ask` has opened it, and not the player.
    std::size_t first = 0;           ///< The index of the first entry that is shown.
    std::optional<Time> shown_until; ///< Nothing once it is off the player's screen.

    [[nodiscard]] std::span<const routines::Exchange> shown() const {
        return std::span{entries}.subspan(first, std::min(most_shown, entries.size() - first));
    }
    [[nodiscard]] bool has_more() const { return entries.size() > most_shown; }
};

/// The menu that each player has open, and what the host has yet to hear of that.
class OpenMenus {
public:
    /// Puts it on the player's screen, and returns its lines for their chat.
    Reply show(routes::PlayerId player, Menu menu, const routes::LiveCast& cast);
    /// Its numbers still hold.
    void hide(routes::PlayerId player);
    void close(routes::PlayerId player);
    void close_all();
    /// Hides those that are left unanswered or behind. Call it each frame.
    void keep_up(const routes::LiveCast& cast);

    /// The one that the player has read, unless the two have parted since.
    [[nodiscard]] std::optional<Menu> in_reach(routes::PlayerId player, Vector position,
                                               const routes::LiveCast& cast) const;
    /// Null if there is none on their screen.
    [[nodiscard]] const Menu* shown_to(routes::PlayerId player) const;
    /// A player whose screen the host must change.
    std::optional<routes::PlayerId> take_outdated();

private:
    std::map<routes::PlayerId, Menu> menus_;
    std::set<routes::PlayerId> outdated_;
};

} // namespace troupe::stage
