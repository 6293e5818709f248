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
    std::optional<Npc> previous = take(npc);
    if (!record) {
        search_from_ = std::min(search_from_, number(npc));
        return previous;
    }
    if (!record->key.empty()) {
        keys_.insert_or_assign(record->key, npc);
    }

    members_.emplace(npc, std::move(*record));
    return previous;
}

std::optional<Npc> Cast::take(NpcNumber npc) {
    auto node = members_.extract(npc);
    if (node.empty()) {
        return std::nullopt;
    }
    // In the middle of a change of several NPCs, the key may already be another's.
    if (with_key(node.mapped().key) == npc) {
        keys_.erase(node.mapped().key);
    }

    return std::move(node.mapped());
}

} // namespace troupe::routes
