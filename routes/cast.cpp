#include "routes/cast.hpp"

#include <algorithm>

namespace troupe::routes {

std::optional<NpcNumber> Cast::with_key(std::string_view key) const {
    const auto found = keys_.find(key);
    return found == keys_.end() ? std::nullopt : std::optional{found->second};
}

NpcNumber Cast::lowest_free_number() const {
    while (contains(NpcNumber{search_from_})) {
        ++search_from_;
    }
    return NpcNumber{search_from_};
}

std::optional<Npc> Cast::exchange(NpcNumber npc, std::optional<Npc> record) {
    auto previous = members_.extract(npc);
    // In the middle of a change of several NPCs, the key may already be another's.
    if (previous && with_key(previous.mapped().key) == npc) {
        keys_.erase(previous.mapped().key);
    }
    if (!record) {
        search_from_ = std::min(search_from_, number(npc));
    } else if (const Npc& kept = members_[npc] = std::move(*record); !kept.key.empty()) {
        keys_.insert_or_assign(kept.key, npc);
    }
    return previous ? std::optional{std::move(previous.mapped())} : std::nullopt;
}

} // namespace troupe::routes
