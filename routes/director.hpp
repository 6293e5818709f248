#pragma once

#include "routes/direction.hpp"

#include <unordered_map>

namespace troupe::routes {

/// Runs the NPCs of a stage. It reads the routes and the cast that it was made with, and must be
/// told of each change to them before the next frame.
class Director {
public:
    Director(const Routes& routes, const Cast& cast, Emotes emotes)
        : theatre_{.routes = routes, .cast = cast, .emotes = std::move(emotes)} {}

    [[nodiscard]] Theatre& theatre() { return theatre_; }
    [[nodiscard]] const Theatre& theatre() const { return theatre_; }
    [[nodiscard]] Performer performer(NpcNumber npc) { return performer(indices_.at(npc)); }
    [[nodiscard]] const Actor& actor(NpcNumber npc) const { return actors_[indices_.at(npc)]; }

    /// Starts an NPC that is new in the cast.
    void add(NpcNumber npc);
    void remove(NpcNumber npc);
    /// See `patrolling::reconsider`.
    void follow_route_edit(RouteId route, bool recorded);

    /// A frame is `begin_frame`, one `update` for each body, and `end_frame`.
    void begin_frame(Time elapsed);
    void update(const BodyReport& report);
    void end_frame();

    /// Notes where a body is between frames.
    void locate(const BodyReport& report);

    /// The next order that still stands, or null. It is valid until the next call of any kind.
    const Order* next_order();

private:
    Performer performer(std::uint32_t index) {
        return {theatre_, index, actors_[index], progress_[index]};
    }
    Progress* progress_of(BodyId body);
    bool still_stands(Order& order);

    void note_due(std::uint32_t index);
    void run_due();
    void on_stall(std::uint32_t index, StallReason reason);
    void on_body_gone(std::uint32_t index, BodyStatus how);

    Theatre theatre_;
    /// The time that the stall watches take in this frame. They look only now and then, since they
    /// would otherwise be a quarter of a frame's cost.
    Time watched_{};
    Time unwatched_{};
    // Both are indexed as bodies are. An NPC keeps its index for as long as it is in the cast.
    std::vector<Progress> progress_;
    std::vector<Actor> actors_;
    std::vector<std::uint32_t> free_indices_;
    std::unordered_map<NpcNumber, std::uint32_t> indices_;
    std::vector<std::uint32_t> returning_;
    /// Those who arrived, or whose wait ended, in this frame.
    std::vector<std::uint32_t> due_;
};

inline Progress* Director::progress_of(BodyId body) {
    const bool current = body.index < progress_.size() && body.generation % 2 == 1 &&
                         progress_[body.index].generation == body.generation;
    return current ? &progress_[body.index] : nullptr;
}

// Inline, because it runs for every body in every frame. What happens rarely is out of line.
inline void Director::update(const BodyReport& report) {
    Progress* progress = progress_of(report.id);
    if (progress == nullptr) {
        return;
    }
    progress->position = report.position;
    if (report.status == BodyStatus::dead || report.status == BodyStatus::lost) {
        on_body_gone(report.id.index, report.status);
    } else if (auto* leg = std::get_if<Leg>(&progress->motion)) {
        if (has_arrived(report.position, leg->goal)) {
            note_due(report.id.index);
        } else if (report.order != progress->order || report.status == BodyStatus::blocked) {
            return;
        } else if (report.status == BodyStatus::no_path) {
            on_stall(report.id.index, StallReason::no_path);
        } else if (watched_ > Time{} && leg->watch.gives_up(report.path_left, watched_)) {
            on_stall(report.id.index, StallReason::no_progress);
        }
    } else if (const auto* wait = std::get_if<Wait>(&progress->motion)) {
        if (wait->until <= theatre_.now) {
            note_due(report.id.index);
        }
    }
}

} // namespace troupe::routes
