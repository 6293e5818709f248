#pragma once

#include "routes/casting.hpp"
#include "routes/chatter.hpp"
#include "routes/direction.hpp"
#include "routes/greeting.hpp"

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

    /// A frame is `begin_frame`, one `update` for each body, and `end_frame`.
    void begin_frame(Time elapsed);
    void update(const BodyReport& report);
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
    const bool current = body.index < all.size() && body.generation % 2 == 1 &&
                         all[body.index].generation == body.generation;
    return current ? &all[body.index] : nullptr;
}

// Inline, because it runs for every body in every frame. What happens rarely is out of line.
inline void Director::update(const BodyReport& report) {
    Progress* progress = progress_of(report.id);
    if (progress == nullptr) [[unlikely]] {
        return;
    }
    progress->position = report.position;
    if (report.status == BodyStatus::dead || report.status == BodyStatus::lost) [[unlikely]] {
        on_body_gone(report.id.index, report.status);
    } else if (auto* leg = std::get_if<Leg>(&progress->motion)) [[likely]] {
        if (has_arrived(report.position, leg->goal, leg->radius)) [[unlikely]] {
            note_due(report.id.index, true);
        } else if (report.status == BodyStatus::no_path) [[unlikely]] {
            if (report.order == progress->order) {
                on_stall(report.id.index, StallReason::no_path);
            }
        } else if (watched_ > Time{} && report.order == progress->order &&
                   report.status != BodyStatus::blocked &&
                   leg->watch.gives_up(report.path_left, watched_)) {
            on_stall(report.id.index, StallReason::no_progress);
        }
    } else if (const auto* wait = std::get_if<Wait>(&progress->motion)) {
        if (wait->until() <= theatre_.now) {
            note_due(report.id.index, false);
        }
    }
}

} // namespace troupe::routes
