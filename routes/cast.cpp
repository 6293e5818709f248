#include "routes/cast.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace troupe::routes {
namespace {

std::vector<NpcNumber> listed_under(const Cast::Index& index, const std::string& word) {
    std::vector<NpcNumber> npcs;
    for (auto next = index.lower_bound({word, NpcNumber{}});
         next != index.end() && next->first == word; ++next) {
        npcs.push_back(next->second);
    }
    return npcs;
}

} // namespace

std::optional<NpcNumber> Cast::with_key(std::string_view key) const {
    const auto found = keys_.find(key);
    return found == keys_.end() ? std::nullopt : std::optional{found->second};
}

std::vector<NpcNumber> Cast::in_group(const std::string& group) const {
    return listed_under(groups_, group);
}

bool Cast::has_group(const std::string& group) const {
    const auto first = groups_.lower_bound({group, NpcNumber{}});
    return first != groups_.end() && first->first == group;
}

std::vector<NpcNumber> Cast::with_name(std::string_view name) const {
    return listed_under(names(), plain_name(name));
}

const Cast::Index& Cast::names() const {
    if (!names_) {
        names_.emplace();
        for (const auto& [npc, record] : members_) {
            if (std::string name = plain_name(record.name); !name.empty()) {
                names_->emplace(std::move(name), npc);
            }
        }
    }
    return *names_;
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

void Cast::index_words(NpcNumber npc, const Npc& before, const Npc& after) {
    if (names_ && before.name != after.name) {
        names_->erase({plain_name(before.name), npc});
        if (std::string name = plain_name(after.name); !name.empty()) {
            names_->emplace(std::move(name), npc);
        }
    }
    if (before.groups != after.groups) {
        for (const std::string& group : before.groups) {
            groups_.erase({group, npc});
        }
        for (const std::string& group : after.groups) {
            groups_.emplace(group, npc);
        }
    }
}

std::optional<Npc> Cast::exchange(NpcNumber npc, std::optional<Npc> record) {
    auto previous = members_.extract(npc);
    const Npc nobody;
    index_words(npc, previous ? previous.mapped() : nobody, record ? *record : nobody);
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
