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

std::vector<NpcNumber> Cast::followers_of(NpcNumber leader) const {
    std::vector<NpcNumber> followers;
    for (auto next = followers_.lower_bound({leader, NpcNumber{}});
         next != followers_.end() && next->first == leader; ++next) {
        followers.push_back(next->second);
    }
    return followers;
}

// A way up to `npc` is no longer than the number of those behind it. So each step up is paid for
// with one of them, and joining two chains costs as much as the shorter.
bool Cast::would_close_ring(NpcNumber npc, NpcNumber leader) const {
    std::vector<NpcNumber> behind{npc};
    std::optional<NpcNumber> ahead = leader;
    for (std::size_t index = 0; index < behind.size() && ahead && ahead != npc; ++index) {
        std::ranges::copy(followers_of(behind[index]), std::back_inserter(behind));
        ahead = at(*ahead).duty.leader;
    }
    return ahead == npc;
}

std::optional<Npc> Cast::exchange(NpcNumber npc, std::optional<Npc> record) {
    auto previous = members_.extract(npc);
    // In the middle of a change of several NPCs, the key may already be another's.
    if (previous && with_key(previous.mapped().key) == npc) {
        keys_.erase(previous.mapped().key);
    }
    if (previous && previous.mapped().duty.leader) {
        followers_.erase({*previous.mapped().duty.leader, npc});
    }
    if (record && record->duty.leader) {
        followers_.emplace(*record->duty.leader, npc);
    }
    if (!record) {
        search_from_ = std::min(search_from_, number(npc));
    } else if (const Npc& kept = members_[npc] = std::move(*record); !kept.key.empty()) {
        keys_.insert_or_assign(kept.key, npc);
    }
    return previous ? std::optional{std::move(previous.mapped())} : std::nullopt;
}

} // namespace troupe::routes
