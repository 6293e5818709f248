#pragma once

#include "routes/chatter.hpp"
#include "routes/control.hpp"
#include "routes/escort.hpp"
#include "routes/greeting.hpp"

#include <map>
#include <set>
#include <vector>

namespace troupe::routes {

/// What one change did to the records that a `Director` reads.
struct Rewrite : Hints {
    struct OfNpc {
        NpcNumber number{};
        /// Null if it is new. The cast has what it is now, if anything.
        const Npc* before = nullptr;
        /// If it starts anew, it waits offstage for the errand that it is about to get.
        bool expects_errand = false;
    };

    std::vector<OfNpc> npcs;
    std::map<RouteId, const Route*> routes; ///< As they were, or null.
};

/// Runs the NPCs. It must be told of each change to the routes and the cast before the next frame.
class Director {
public:
    explicit Director(LiveCast& cast) : cast_{cast} {}

    void react_to(const Rewrite& rewrite);

    // Its steps of a frame, in their order.

    void advance(Time elapsed);
    /// Notes who has arrived or waited long enough, and deals with stalls, shoves and deaths.
    void watch(BodyReports bodies);
    /// Those who were so noted go on.
    void run_due();
    void raise_signalled_cues();
    void bring_back_bodies();
    /// Followers and those under orders keep up, and NPCs talk, greet and chatter.
    void mind_company();

    /// Notes where the bodies are between frames.
    void locate(BodyReports bodies);
    /// Nothing for a body that is gone.
    [[nodiscard]] std::optional<NpcNumber> npc_with(BodyId body) const;
    /// The next message that still stands, or null. It is valid until the next call of any kind.
    const Message* next_message();

private:
    // In director_edits.cpp.
    void admit(NpcNumber number);
    void remove(NpcNumber number);
    /// Its duty, its greeting and its chatter. `before` is null for a new NPC.
    void adopt_record(NpcNumber number, const Npc* before);
    [[nodiscard]] std::optional<Patrol> inherited_patrol(const Rewrite& rewrite) const;
    void react_to_route_edits(const Rewrite& rewrite);
    void react_to_npc_edits(const Rewrite& rewrite);
    void recall_stranded_followers();
    void review_errands();

    /// At a body that is not simply on its way. It stays out of the loop over all of them.
    [[gnu::noinline]] void look_closely(const BodyReport& report, Progress& progress);
    /// At one that is on a leg and has not moved on, in a frame that is watched.
    [[gnu::noinline]] void look_at_laggard(const BodyReport& report, const Leg& leg);
    bool still_stands(Message& message);

    LiveCast& cast_;
    Escorts escorts_{cast_};
    /// The time that this frame answers for to stall watches and followers, who are looked at only
    /// four times a second. It is 0 in the other frames.
    Time watched_{};
    Time unwatched_{};

    struct Due {
        std::uint32_t index;
        bool arrived; ///< Or else its wait has ended.
    };
    std::vector<Due> due_;
    std::vector<std::uint32_t> returning_;
    /// The lowest is used first, so that a scene runs the same whatever ran before it.
    std::set<std::uint32_t> free_indices_;
    // By index, and only for the NPCs that greet or chatter.
    std::map<std::uint32_t, Greeter> greeters_;
    std::map<std::uint32_t, Chatterer> chatterers_;
};

} // namespace troupe::routes
