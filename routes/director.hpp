#pragma once

#include "routes/casting.hpp"
#include "routes/chatter.hpp"
#include "routes/direction.hpp"
#include "routes/greeting.hpp"

#include <span>

namespace troupe::routes {

/// What one change did to the records that a `Director` reads.
struct Rewrite {
    struct OfNpc {
        NpcNumber number{};
        const Npc* before =
            nullptr; ///< Null if it is new. The cast has what it is now, if anything.
        direction::Intent intent;
        /// The removed leader whose patrol it carries on.
        std::optional<NpcNumber> succeeds;
        /// If it starts anew, it waits offstage for the errand that it is about to get.
        bool expects_errand = false;
    };
    struct OfRoute {
        const Route* before = nullptr;
        bool recorded = false; ///< See `patrolling::reconsider`.
    };

    std::vector<OfNpc> npcs;
    std::map<RouteId, OfRoute> routes;
    /// These NPCs start again with new bodies, however like the old ones they are.
    bool fresh_start = false;
};

/// Runs the NPCs of a stage. It must be told of each change to the theatre's routes and cast
/// before the next frame.
class Director {
public:
    explicit Director(Theatre theatre) : theatre_{std::move(theatre)} {}

    [[nodiscard]] Theatre& theatre() { return theatre_; }
    [[nodiscard]] const Theatre& theatre() const { return theatre_; }
    [[nodiscard]] Performer performer(NpcNumber npc) { return {theatre_, npc}; }
    [[nodiscard]] const Actor& actor(NpcNumber npc) const {
        return theatre_.actors[theatre_.indices.at(npc)];
    }

    /// Nothing for a body that is gone.
    [[nodiscard]] std::optional<NpcNumber> npc_with(BodyId body) {
        return progress_of(body) != nullptr ? std::optional{theatre_.actors[body.index].npc}
                                            : std::nullopt;
    }

    void follow(const Rewrite& rewrite);

    /// A frame is `begin_frame`, `update` and `end_frame`.
    void begin_frame(Time elapsed);
    /// `for_each_body` calls the function that it is given with each `BodyReport`.
    void update(const auto& for_each_body);
    void end_frame();

    /// Gives and takes the bodies that come on demand, if that is due. Call it after giving
    /// errands.
    void cast_bodies() {
        if (theatre_.casting_due) {
            casting_.review(theatre_);
        }
    }

    /// Notes where a body is between frames.
    void locate(const BodyReport& report);

    /// The next order that still stands, or null. It is valid until the next call of any kind.
    const Order* next_order();

private:
    // In director_edits.cpp.
    void admit(NpcNumber npc);
    void dismiss(NpcNumber npc);
    void update_habits(NpcNumber npc, const Npc* before);
    void make_room_for(std::size_t npcs);
    [[nodiscard]] std::map<NpcNumber, Patrol> inherited_patrols(const Rewrite& rewrite) const;
    void follow_route_edits(const Rewrite& rewrite);
    void follow_npc_edits(const Rewrite& rewrite);
    void recall_stranded_followers();
    void review_errands();

    Progress* progress_of(BodyId body);
    void look_closely(const BodyReport& report);
    bool still_stands(Order& order);
    void note_due(std::uint32_t index, bool arrived);
    void run_due();
    void bring_back_bodies();
    void run_habits();
    void on_stall(std::uint32_t index, StallReason reason);
    void on_body_gone(std::uint32_t index, BodyStatus how);

    Theatre theatre_;
    Casting casting_;
    Time elapsed_{}; ///< In this frame.
    /// The time that the stall watches take in this frame. They look only now and then, since they
    /// would otherwise be a quarter of a frame's cost.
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
    // By index, and only for the NPCs that have the habit.
    std::map<std::uint32_t, Greeter> greeters_;
    std::map<std::uint32_t, Talker> talkers_;
};

inline Progress* Director::progress_of(BodyId body) {
    std::vector<Progress>& all = theatre_.progress;
    return body.index < all.size() && all[body.index].is_of(body) ? &all[body.index] : nullptr;
}

// This runs for every body in every frame. Nearly all are walkers with some way to go, and only
// the others leave the loop.
void Director::update(const auto& for_each_body) {
    const std::span all{theatre_.progress};
    const auto pass = [&](auto walks_on) {
        for_each_body([this, all, walks_on](const BodyReport& report) {
            if (report.id.index < all.size() && report.status == BodyStatus::moving) [[likely]] {
                Progress& progress = all[report.id.index];
                Leg* leg = std::get_if<Leg>(&progress.motion);
                if (progress.is_of(report.id) && leg != nullptr) [[likely]] {
                    progress.position = report.position;
                    if (leg->is_far_from(progress.position)) [[likely]] {
                        if (!walks_on(*leg, progress, report)) [[unlikely]] {
                            on_stall(report.id.index, StallReason::no_progress);
                        }
                        return;
                    }
                }
            }
            // A copy, or every report would have to be put in memory.
            look_closely(BodyReport{report});
        });
    };
    if (watched_ == Time{}) {
        pass([](const auto&...) { return true; });
        return;
    }
    pass([watched = watched_](Leg& leg, const Progress& progress, const BodyReport& report) {
        return report.order != progress.order || !leg.watch.gives_up(report.path_left, watched);
    });
}

} // namespace troupe::routes
