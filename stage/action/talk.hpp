#pragma once

#include "routes/live_cast.hpp"
#include "routines/facts.hpp"

#include <map>
#include <vector>

/// Whom a player can talk to, and what comes of it.
namespace troupe::stage {

/// The nearest within reach and in sight of `position` that has anything to say.
std::optional<routes::NpcNumber> nearest_talker(const routines::Town& town,
                                                const routes::LiveCast& cast, Vector position);

/// The entries of its menu that hold. There are none while a case holds.
std::vector<routines::Exchange> entries_on_offer(const routines::Facts& facts,
                                                 routes::NpcNumber npc);
/// Those of the first case that holds, or else its default.
const routes::Actions& answer_of(const routines::Facts& facts, routes::NpcNumber npc);

/// A menu as a player was shown it, so that its numbers mean what the player has read.
struct Menu {
    routes::NpcNumber npc{};
    Vector opened_at;
    std::vector<routines::Exchange> entries;
    bool needs_sight = true; ///< Not if the use key opened it out of sight.
};

class OpenMenus {
public:
    /// Forgets those of players who have left.
    void open(routes::PlayerId player, Menu menu, const routes::Audience& audience);
    void close(routes::PlayerId player) { menus_.erase(player); }
    /// The one that the player has read, unless the two have parted since.
    [[nodiscard]] std::optional<Menu> in_reach(routes::PlayerId player, Vector position,
                                               const routes::LiveCast& cast) const;

private:
    std::map<routes::PlayerId, Menu> menus_;
};

} // namespace troupe::stage
