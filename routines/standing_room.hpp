#pragma once

#include "routes/world.hpp"
#include "routines/place.hpp"

#include <map>
#include <set>

namespace troupe::routines {

/// Where those stand who have no spot in one place: at its centre, and then on rings round it.
class StandingRoom {
public:
    /// Gives the NPC the innermost position that is free, unless it has one.
    void admit(routes::NpcNumber npc, const Place& place, const routes::World& world);
    void dismiss(routes::NpcNumber npc);

    [[nodiscard]] bool is_empty() const { return holders_.empty(); }
    [[nodiscard]] std::optional<Vector> position_of(routes::NpcNumber npc) const;

private:
    /// Asks the host for one more position, if there is one.
    void survey(const Place& place, const routes::World& world);

    std::vector<Vector> positions_;
    std::size_t surveyed_ = 0; ///< The points that were tried, good or not.
    std::set<std::size_t> vacant_;
    /// Indices of positions. In a full room they go on past the last, and so begin again.
    std::map<routes::NpcNumber, std::size_t> holders_;
    std::size_t given_ = 0; ///< Each lower index is held or vacant.
};

} // namespace troupe::routines
