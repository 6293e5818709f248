#pragma once

#include "routes/ids.hpp"

#include <deque>
#include <optional>
#include <unordered_set>

namespace troupe::routines {

/// NPCs who wait their turn, each at most once. One who leaves leaves a gap, and takes that place
/// again if it comes back in time.
class NpcQueue {
public:
    /// With the gaps.
    [[nodiscard]] std::size_t length() const { return places_.size(); }

    void add(routes::NpcNumber npc) {
        if (members_.insert(npc).second) {
            places_.push_back(npc);
        }
    }
    void remove(routes::NpcNumber npc) { members_.erase(npc); }

    /// Takes the first place, of which there must be one. Nothing if it is a gap.
    std::optional<routes::NpcNumber> take() {
        const routes::NpcNumber npc = places_.front();
        places_.pop_front();
        return members_.erase(npc) > 0 ? std::optional{npc} : std::nullopt;
    }

private:
    std::deque<routes::NpcNumber> places_;
    std::unordered_set<routes::NpcNumber> members_;
};

} // namespace troupe::routines
