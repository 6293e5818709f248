#pragma once

#include "routines/habits/community.hpp"

#include <climits>

namespace troupe::routines {

/// One run of one habit for one NPC: what the names of the script's interface mean.
class Visit {
public:
    Visit(Community& community, routes::NpcNumber npc) : community_{community}, npc_{npc} {}

    [[nodiscard]] Community& community() const { return community_; }
    [[nodiscard]] routes::NpcNumber npc() const { return npc_; }
    /// From the first `go_to` that named a place.
    [[nodiscard]] const std::optional<Plan>& plan() const { return plan_; }
    /// The places that searches have looked at since it was last asked.
    std::size_t take_effort() { return std::exchange(effort_, 0); }

    /// Call it before each call of the script, with the line that makes it.
    void note_line(int line) { line_ = line; }

    /// The NPC's "home", "work" or "current" place: its key, or "".
    std::string own_place(routes::NpcNumber whose, std::string_view which);
    /// That place's first tag, which from now on stands for it. Its key if it has no tag.
    std::string building(routes::NpcNumber whose, std::string_view which);
    /// The key of the nearest open place with one of the tags, or "". Without `from`, nearest to
    /// the NPC.
    std::string find_nearby(const std::string& from, const std::vector<std::string>& tags);

    /// `until` is in hours since day 1 began.
    void go_to(const std::string& where, double until);
    void add_schedule_entry(routes::NpcNumber whose, Hours hours, Weekdays days,
                            const std::string& where);

private:
    /// The key of the place that a word of the script means to that NPC, or "".
    std::string resolve(routes::NpcNumber whose, const std::string& word,
                        std::optional<GameTime> open_at);

    Community& community_;
    routes::NpcNumber npc_;
    /// The place behind a word that the script has been given. Two buildings may have one tag: then
    /// it is the one that was just asked for on this line, or else the one with the lowest rank.
    struct Meaning {
        std::string place;
        int rank = INT_MAX;
        std::string latest;
        int line = 0;
    };
    void give_word(const std::string& word, const std::string& place, int rank);

    Table<std::string, Meaning> meanings_;
    int line_ = 0;
    std::optional<Plan> plan_;
    std::size_t effort_ = 0;
};

} // namespace troupe::routines
