#pragma once

#include "routes/npc.hpp"

#include <map>
#include <set>
#include <string_view>

namespace troupe::routes {

/// All NPCs of a stage, by number, key, group and name.
class Cast {
public:
    /// Words, each with an NPC that has it.
    using Index = std::set<std::pair<std::string, NpcNumber>>;

    [[nodiscard]] auto begin() const { return members_.begin(); }
    [[nodiscard]] auto end() const { return members_.end(); }
    [[nodiscard]] auto find(NpcNumber npc) const { return members_.find(npc); }
    [[nodiscard]] std::size_t size() const { return members_.size(); }
    [[nodiscard]] bool empty() const { return members_.empty(); }
    [[nodiscard]] const Npc& at(NpcNumber npc) const { return members_.at(npc); }
    [[nodiscard]] bool contains(NpcNumber npc) const { return members_.contains(npc); }
    [[nodiscard]] std::optional<NpcNumber> with_key(std::string_view key) const;
    [[nodiscard]] std::vector<NpcNumber> in_group(const std::string& group) const;
    [[nodiscard]] bool has_group(const std::string& group) const;
    [[nodiscard]] const Index& groups() const { return groups_; }
    /// Whatever the colours and the case of either.
    [[nodiscard]] std::vector<NpcNumber> with_name(std::string_view name) const;
    /// Each as `plain_name` gives it.
    [[nodiscard]] const Index& names() const;
    [[nodiscard]] NpcNumber lowest_free_number() const;
    /// Those whose own duty names the leader.
    [[nodiscard]] std::vector<NpcNumber> followers_of(NpcNumber leader) const;
    /// Whether `leader` is `npc`, or follows it by way of any others. The cast must have no ring.
    [[nodiscard]] bool would_close_ring(NpcNumber npc, NpcNumber leader) const;

    /// Adds, replaces or (with nothing) removes an NPC, and returns what was there.
    std::optional<Npc> exchange(NpcNumber npc, std::optional<Npc> record);

    bool operator==(const Cast& other) const { return members_ == other.members_; }

private:
    void index_words(NpcNumber npc, const Npc& before, const Npc& after);

    std::map<NpcNumber, Npc> members_;
    std::map<std::string, NpcNumber, std::less<>> keys_;
    Index groups_;
    mutable std::optional<Index> names_; ///< Made when it is first needed, which is seldom.
    std::set<std::pair<NpcNumber, NpcNumber>> followers_; ///< Each leader, with that follower.
    /// All numbers below it are taken, so spawning a large cast does not search it again and again.
    mutable std::uint32_t search_from_ = 1;
};

} // namespace troupe::routes
